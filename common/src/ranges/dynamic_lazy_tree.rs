//! An AVL tree whose leaves are runs of equal items. An update first cuts the runs at its two ends.
//! Tested against a slice, with a fold and updates whose order matters.

use super::{Closures, Rules};
use crate::any_range::{within, AnyRange};
use crate::searching::last_true;
use std::ops::Range;

const ROOT: usize = 0;

/// A [`LazyTree`](super::LazyTree) of any length, such as 10^18, whose items all start the same. Each
/// operation takes O(log length), and each change adds at most four nodes. It takes fewer than 2^30 changes.
///
/// Its closures must cope with all that a `LazyTree`'s must. So the fold of all the items must fit, and
/// `apply` may be given any length up to the whole.
///
/// # Panics
/// On an index or a range that a slice of this length would refuse.
///
/// ```
/// let add = |one: i64, other: i64| one + other;
/// let raise = |amount, sum, length| sum + amount * length as i64;
/// let mut sums = common::ranges::DynamicLazyTree::new(1_000_000_000, 1, 0, add, raise, add);
/// sums.update(10.., 2);
/// assert_eq!((sums.fold(8..12), sums.fold(..)), (8, 2_999_999_980));
/// ```
#[doc(alias = "DynamicLazySegtree", alias = "SparseLazySegmentTree")]
#[derive(Clone)]
pub struct DynamicLazyTree<R: Rules> {
    nodes: Vec<Node<R::Value, R::Update>>,
    rules: R,
}

#[derive(Clone)]
struct Node<T, U> {
    fold: T,
    length: usize,
    /// 0 for a run.
    height: u8,
    inside: Inside<T, U>,
}

#[derive(Clone)]
enum Inside<T, U> {
    /// This item, again and again.
    Run(T),
    /// Two nodes, and the update that they have not had yet.
    Halves([u32; 2], Option<U>),
}

impl<T: Clone, U: Clone, Combine, Apply, Compose>
    DynamicLazyTree<Closures<T, U, Combine, Apply, Compose>>
where
    Combine: Fn(T, T) -> T,
    Apply: Fn(U, T, usize) -> T,
    Compose: Fn(U, U) -> U,
{
    /// A tree of `length` copies of one item, with the identity and the closures of `LazyTree::new`.
    pub fn new(
        length: usize,
        item: T,
        identity: T,
        combine: Combine,
        apply: Apply,
        compose: Compose,
    ) -> Self {
        let rules = Closures::new(identity, combine, apply, compose);
        let mut tree = Self { nodes: Vec::new(), rules };
        tree.nodes.push(tree.run(item, length));
        tree
    }
}

impl<R: Rules> DynamicLazyTree<R> {
    /// One item.
    #[track_caller]
    pub fn get(&mut self, index: usize) -> R::Value {
        self.check(index);
        self.fold(index..=index)
    }

    /// Replaces one item.
    #[track_caller]
    pub fn set(&mut self, index: usize, item: R::Value) {
        self.check(index);
        // A range of one item is covered by a run of one item.
        self.change(ROOT, index..index + 1, &|tree, node| {
            tree.nodes[node] = tree.run(item.clone(), 1)
        });
    }

    /// Changes every item of a range.
    #[doc(alias = "apply_range")]
    #[track_caller]
    pub fn update(&mut self, range: impl AnyRange<usize>, update: R::Update) {
        let range = within(range, self.nodes[ROOT].length);
        if !range.is_empty() {
            self.change(ROOT, range, &|tree, node| tree.apply(node, update.clone()));
        }
    }

    /// The items of a range, combined from left to right.
    #[doc(alias = "prod", alias = "query")]
    #[track_caller]
    pub fn fold(&mut self, range: impl AnyRange<usize>) -> R::Value {
        let (range, mut folded) = (within(range, self.nodes[ROOT].length), self.rules.identity());
        self.extend_fold(ROOT, range, false, &mut folded, &mut |_| true);
        folded
    }

    /// The largest `end` for which `fold(start..end)` passes a test which holds and then fails.
    /// O(log^2 length).
    #[doc(alias = "max_right")]
    #[track_caller]
    pub fn furthest_end(
        &mut self,
        start: usize,
        mut holds: impl FnMut(&R::Value) -> bool,
    ) -> usize {
        let range = within(start.., self.nodes[ROOT].length);
        start + self.extend_fold(ROOT, range, false, &mut self.rules.identity(), &mut holds)
    }

    /// The least `start` for which `fold(start..end)` passes a test which holds and then fails. O(log^2 length).
    #[doc(alias = "min_left")]
    #[track_caller]
    pub fn furthest_start(
        &mut self,
        end: usize,
        mut holds: impl FnMut(&R::Value) -> bool,
    ) -> usize {
        let range = within(..end, self.nodes[ROOT].length);
        end - self.extend_fold(ROOT, range, true, &mut self.rules.identity(), &mut holds)
    }

    #[track_caller]
    fn check(&self, index: usize) {
        let length = self.nodes[ROOT].length;
        assert!(index < length, "the index {index} is past the length, {length}");
    }

    /// Combines a range of a node's items into `folded`, from one end and for as long as that holds.
    /// Gives how many it takes.
    fn extend_fold(
        &mut self,
        node: usize,
        range: Range<usize>,
        is_backward: bool,
        folded: &mut R::Value,
        holds: &mut impl FnMut(&R::Value) -> bool,
    ) -> usize {
        if range.is_empty() {
            return 0;
        }
        let Node { fold, length, inside, .. } = &self.nodes[node];
        let with = |more| {
            let (left, right) =
                if is_backward { (more, folded.clone()) } else { (folded.clone(), more) };
            self.rules.combine(left, right)
        };
        let longer = match inside {
            _ if range.len() == *length => Some(with(fold.clone())),
            Inside::Run(item) => Some(with(self.repeated(item, range.len()))),
            Inside::Halves(..) => None,
        };
        if let Some(longer) = longer.filter(|longer| holds(longer)) {
            *folded = longer;
            return range.len();
        }
        if let Inside::Run(item) = inside {
            return last_true(1..range.len(), |count| holds(&with(self.repeated(item, count))))
                .unwrap_or(0);
        }
        let halves = self.open(node);
        let (parts, mut taken) = (parts(range, self.nodes[halves[0]].length), 0);
        for side in [is_backward, !is_backward].map(usize::from) {
            let count =
                self.extend_fold(halves[side], parts[side].clone(), is_backward, folded, holds);
            taken += count;
            if count < parts[side].len() {
                break;
            }
        }
        taken
    }

    /// Calls `act` on the nodes that make up a range of a node's items, which is not empty.
    fn change(&mut self, node: usize, range: Range<usize>, act: &impl Fn(&mut Self, usize)) {
        let length = self.nodes[node].length;
        if range.len() == length {
            return act(self, node);
        }
        if let Inside::Run(item) = self.nodes[node].inside.clone() {
            let cut = if range.start > 0 { range.start } else { range.end };
            let right = u32::try_from(self.nodes.len() + 1).expect("the tree is too large");
            self.nodes.extend([self.run(item.clone(), cut), self.run(item, length - cut)]);
            self.nodes[node].inside = Inside::Halves([right - 1, right], None);
        }
        let halves = self.open(node);
        for (half, part) in halves.into_iter().zip(parts(range, self.nodes[halves[0]].length)) {
            if !part.is_empty() {
                self.change(half, part, act);
            }
        }
        self.balance(node, halves);
    }

    /// Makes a node of two balanced halves, by rotations if their heights differ by over 1.
    fn balance(&mut self, node: usize, halves: [usize; 2]) {
        let heights = halves.map(|half| self.nodes[half].height);
        if heights[0].abs_diff(heights[1]) <= 1 {
            return self.join(node, halves);
        }
        // These names are for a taller left half. `in_order` mirrors them for a taller right one.
        let in_order = |[one, other]: [usize; 2]| {
            if heights[0] > heights[1] {
                [one, other]
            } else {
                [other, one]
            }
        };
        let [tall, short] = in_order(halves);
        let [outer, inner] = in_order(self.open(tall));
        if self.nodes[inner].height <= self.nodes[outer].height {
            self.balance(tall, in_order([inner, short]));
            self.balance(node, in_order([outer, tall]));
        } else {
            let [near_outer, near_short] = in_order(self.open(inner));
            self.balance(tall, in_order([outer, near_outer]));
            self.balance(inner, in_order([near_short, short]));
            self.balance(node, in_order([tall, inner]));
        }
    }

    fn join(&mut self, node: usize, halves: [usize; 2]) {
        let [left, right] = halves.map(|half| &self.nodes[half]);
        self.nodes[node] = Node {
            fold: self.rules.combine(left.fold.clone(), right.fold.clone()),
            length: left.length + right.length,
            height: left.height.max(right.height) + 1,
            inside: Inside::Halves(halves.map(|half| half as u32), None),
        };
    }

    /// A node's halves, with no update waiting above them.
    fn open(&mut self, node: usize) -> [usize; 2] {
        let Inside::Halves(halves, waiting) = &mut self.nodes[node].inside else {
            unreachable!("a run has no halves")
        };
        let halves = halves.map(|half| half as usize);
        if let Some(update) = waiting.take() {
            self.apply(halves[0], update.clone());
            self.apply(halves[1], update);
        }
        halves
    }

    #[inline]
    fn apply(&mut self, node: usize, update: R::Update) {
        let Node { fold, length, inside, .. } = &mut self.nodes[node];
        *fold = self.rules.apply(update.clone(), fold.clone(), *length);
        match inside {
            Inside::Run(item) => *item = self.rules.apply(update, item.clone(), 1),
            Inside::Halves(_, waiting) => self.rules.defer(waiting, update),
        }
    }

    fn run(&self, item: R::Value, length: usize) -> Node<R::Value, R::Update> {
        Node { fold: self.repeated(&item, length), length, height: 0, inside: Inside::Run(item) }
    }

    /// The fold of so many copies. It goes from the count's top bit down, so it never folds more than that.
    fn repeated(&self, item: &R::Value, count: usize) -> R::Value {
        let Some(top) = count.checked_ilog2() else { return self.rules.identity() };
        let mut fold = item.clone();
        for bit in (0..top).rev() {
            fold = self.rules.combine(fold.clone(), fold);
            if count >> bit & 1 == 1 {
                fold = self.rules.combine(fold, item.clone());
            }
        }
        fold
    }
}

/// What a range has before `middle` and from there on, each counted from the start of its own half.
#[inline]
pub(super) fn parts(range: Range<usize>, middle: usize) -> [Range<usize>; 2] {
    let Range { start, end } = range;
    [start.min(middle)..end.min(middle), start.saturating_sub(middle)..end.saturating_sub(middle)]
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::ranges::caught_up;
    use crate::views::look_alike;
    use std::fmt::{self, Debug};

    /// The runs of equal items: `{0..7: 5, 7..900000000: 0}`.
    impl<R: Rules> Debug for DynamicLazyTree<R>
    where
        R::Value: Debug,
    {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let mut runs: Vec<(Range<usize>, R::Value)> = Vec::new();
            for (range, item) in self.runs_below(ROOT, 0) {
                match runs.last_mut() {
                    Some(last) if look_alike(&last.1, &item) => last.0.end = range.end,
                    _ if range.is_empty() => {}
                    _ => runs.push((range, item)),
                }
            }
            f.debug_map().entries(runs).finish()
        }
    }

    impl<R: Rules> DynamicLazyTree<R> {
        /// The runs of a node whose first item has the index `start`.
        fn runs_below(&self, node: usize, start: usize) -> Vec<(Range<usize>, R::Value)> {
            match &self.nodes[node].inside {
                Inside::Run(item) => vec![(start..start + self.nodes[node].length, item.clone())],
                Inside::Halves(halves, waiting) => {
                    let [left, right] = halves.map(|half| half as usize);
                    let mut runs = self.runs_below(left, start);
                    runs.extend(self.runs_below(right, start + self.nodes[left].length));
                    let updated = |(range, item)| (range, caught_up(&self.rules, waiting, item));
                    runs.into_iter().map(updated).collect()
                }
            }
        }
    }
}
