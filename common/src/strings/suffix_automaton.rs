//! The suffix automaton. Tested against the set of all substrings.

use super::transitions::Transitions;

/// The smallest automaton that reads every substring of a text. A state stands for the substrings that
/// end at the same places, and 0 for the empty one. The costs below are times the size of the alphabet,
/// at worst. The text must have fewer than 2^28 bytes.
#[doc(alias = "SAM")]
#[derive(Clone)]
pub struct SuffixAutomaton {
    edges: Transitions,
    states: Vec<State>,
    /// The state of the whole text.
    last: usize,
}

#[derive(Clone, Copy)]
struct State {
    longest: u32,
    link: u32,
    is_prefix: bool,
}

impl SuffixAutomaton {
    /// The automaton of the substrings of a text. O(n).
    pub fn new(text: impl AsRef<[u8]>) -> Self {
        let mut automaton = Self { edges: Transitions::default(), states: Vec::new(), last: 0 };
        automaton.add_state(None, 0, 0);
        text.as_ref().iter().for_each(|&letter| automaton.push(letter));
        automaton
    }

    fn add_state(&mut self, like: Option<usize>, longest: u32, link: u32) -> usize {
        self.states.push(State { longest, link, is_prefix: like.is_none() });
        self.edges.add_state(like)
    }

    /// Adds a letter to the text. O(1) on average.
    pub fn push(&mut self, letter: u8) {
        let mut suffix = Some(self.last);
        self.last = self.add_state(None, self.states[self.last].longest + 1, 0);
        while let Some(state) = suffix {
            if let Some(target) = self.edges.get(state, letter) {
                self.states[self.last].link = self.split(state, letter, target) as u32;
                return;
            }
            self.edges.add_edge(state, letter, self.last);
            suffix = self.link(state);
        }
    }

    /// The state whose longest string is that of `state` and the letter. It is split off if need be.
    fn split(&mut self, mut state: usize, letter: u8, target: usize) -> usize {
        let longest = self.states[state].longest + 1;
        if self.states[target].longest == longest {
            return target;
        }
        let shorter = self.add_state(Some(target), longest, self.states[target].link);
        self.states[target].link = shorter as u32;
        while self.edges.redirect(state, letter, target, shorter) {
            state = self.states[state].link as usize;
        }
        shorter
    }

    /// How many states it has: at most 2n + 1. O(1).
    pub fn state_count(&self) -> usize {
        self.states.len()
    }

    /// The state after one more letter, if that makes a substring. O(1).
    pub fn next(&self, state: usize, letter: u8) -> Option<usize> {
        self.edges.get(state, letter)
    }

    /// The state of the longest suffix that ends at more places. O(1).
    pub fn link(&self, state: usize) -> Option<usize> {
        (state > 0).then_some(self.states[state].link as usize)
    }

    /// The length of a state's longest string. O(1).
    pub fn longest(&self, state: usize) -> usize {
        self.states[state].longest as usize
    }

    /// A pattern's state, if it is a substring. O(pattern).
    pub fn state_of(&self, pattern: impl AsRef<[u8]>) -> Option<usize> {
        pattern.as_ref().iter().try_fold(0, |state, &letter| self.next(state, letter))
    }

    /// How many different substrings there are, without the empty one. O(n).
    pub fn distinct_substrings(&self) -> u64 {
        let own = |state: &State| state.longest - self.states[state.link as usize].longest;
        self.states.iter().map(|state| u64::from(own(state))).sum()
    }

    /// For each state, how often each of its strings occurs. O(n log n).
    #[inline]
    pub fn occurrences(&self) -> Vec<usize> {
        let mut counts =
            Vec::from_iter(self.states.iter().map(|state| usize::from(state.is_prefix)));
        let mut order = Vec::from_iter(1..self.state_count());
        order.sort_unstable_by_key(|&state| self.longest(state));
        for state in order.into_iter().rev() {
            counts[self.states[state].link as usize] += counts[state];
        }
        counts
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::views::quoted;
    use std::fmt::{self, Debug};

    /// The text: `SuffixAutomaton { text: "abab" }`.
    impl Debug for SuffixAutomaton {
        #[inline]
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let (mut text, mut shorter) = (Vec::new(), 0);
            for prefix in (1..self.states.len()).filter(|&state| self.states[state].is_prefix) {
                text.extend(self.edges.letter_between(shorter, prefix));
                shorter = prefix;
            }
            f.debug_struct("SuffixAutomaton").field("text", &quoted(text)).finish()
        }
    }
}
