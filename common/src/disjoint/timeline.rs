//! Removals turned into undoing, by halving the list of questions. Tested against keeping a list.

use crate::hashing::FastMap;
use std::hash::Hash;
use std::ops::Range;

/// Lets a structure that can only undo its last addition cope with removals in any order, if the questions
/// can wait. Note what happens, in O(1) each, and then call `replay`.
///
/// ```
/// let mut timeline = common::disjoint::Timeline::new();
/// timeline.add(3);
/// timeline.add(8);
/// timeline.ask(());
/// timeline.remove(&3);
/// timeline.ask(());
/// let add = |least: &mut i32, &item: &i32| std::mem::replace(least, item.min(*least));
/// assert_eq!(timeline.replay(&mut 99, add, |least, old| *least = old, |least, ()| *least), [3, 8]);
/// ```
#[doc(alias = "OfflineDeletion", alias = "OfflineRemoval")]
#[derive(Clone)]
pub struct Timeline<Item, Question> {
    lifetimes: Vec<Lifetime<Item>>,
    /// For each item that is there now, its latest lifetime.
    present: FastMap<Item, usize>,
    questions: Vec<Question>,
}

#[derive(Clone)]
struct Lifetime<Item> {
    item: Item,
    /// The questions that see it. Until it is removed, this has no end in sight.
    questions: Range<usize>,
    /// The lifetime of an equal item that was there already.
    earlier: Option<usize>,
}

impl<Item: Clone + Eq + Hash, Question> Timeline<Item, Question> {
    /// A timeline with no items and no questions.
    pub fn new() -> Self {
        Self { lifetimes: Vec::new(), present: FastMap::default(), questions: Vec::new() }
    }

    /// Adds an item, which may be a repeat.
    pub fn add(&mut self, item: Item) {
        let earlier = self.present.insert(item.clone(), self.lifetimes.len());
        self.lifetimes.push(Lifetime {
            item,
            questions: self.questions.len()..usize::MAX,
            earlier,
        });
    }

    /// Removes one item that is equal to this, and tells whether there was any.
    pub fn remove(&mut self, item: &Item) -> bool {
        let Some((item, latest)) = self.present.remove_entry(item) else { return false };
        self.lifetimes[latest].questions.end = self.questions.len();
        if let Some(earlier) = self.lifetimes[latest].earlier {
            self.present.insert(item, earlier);
        }
        true
    }

    /// Notes a question about the items that are there now.
    pub fn ask(&mut self, question: Question) {
        self.questions.push(question);
    }

    /// Gives the answer to each of the q questions, in turn.
    ///
    /// `add(state, item)` puts an item in, and what it returns is later given to `undo`, last first. Each
    /// item is added O(log q) times, in no set order. When `answer(state, question)` is called, the state
    /// has just the items that were there for that question.
    pub fn replay<State, Mark, Answer>(
        self,
        state: &mut State,
        mut add: impl FnMut(&mut State, &Item) -> Mark,
        mut undo: impl FnMut(&mut State, Mark),
        mut answer: impl FnMut(&mut State, Question) -> Answer,
    ) -> Vec<Answer> {
        let count = self.questions.len();
        // The questions are halved again and again. For each range of them that holds the current one:
        // where it ends, how many marks came before it, and the lifetimes that cover only a part of it.
        let all = self.lifetimes.into_iter().map(|lifetime| (lifetime.questions, lifetime.item));
        let mut levels = vec![(count, 0, Vec::from_iter(all))];
        let (mut marks, mut answers) = (Vec::new(), Vec::with_capacity(count));
        for (now, question) in self.questions.into_iter().enumerate() {
            // The first question starts the whole, and any other the second half of some range.
            let mut width =
                if now == 0 { count.next_power_of_two() } else { 1 << now.trailing_zeros() };
            while width > 0 {
                let (end, before, mut partial) = (count.min(now + width), marks.len(), Vec::new());
                for (questions, item) in &levels[levels.len() - 1].2 {
                    if questions.start <= now && end <= questions.end {
                        marks.push(add(state, item));
                    } else if questions.start.max(now) < questions.end.min(end) {
                        partial.push((questions.clone(), item.clone()));
                    }
                }
                levels.push((end, before, partial));
                width /= 2;
            }
            answers.push(answer(state, question));
            while let Some(&(_, before, _)) = levels.last().filter(|level| level.0 == now + 1) {
                marks.drain(before..).rev().for_each(|mark| undo(state, mark));
                levels.pop();
            }
        }
        answers
    }
}

impl<Item: Clone + Eq + Hash, Question> Default for Timeline<Item, Question> {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::views::view;
    use std::fmt::{self, Debug};

    /// Each item with the questions that see it: `Timeline { items: ['a' in 0..1, 'b' in 1..], questions: [7] }`.
    impl<Item: Debug, Question: Debug> Debug for Timeline<Item, Question> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let items = Vec::from_iter(self.lifetimes.iter().map(
                |Lifetime { item, questions, .. }| {
                    view(move |f| match questions.end {
                        usize::MAX => write!(f, "{item:?} in {}..", questions.start),
                        _ => write!(f, "{item:?} in {questions:?}"),
                    })
                },
            ));
            f.debug_struct("Timeline")
                .field("items", &items)
                .field("questions", &self.questions)
                .finish()
        }
    }
}
