//! The segment tree. Tested against folding a slice, with an operation whose order matters.

use crate::any_range::{within, AnyRange};

/// The fold of any range while single items change. `combine` must be associative, and `identity`
/// must change nothing that it is combined with. Making one takes O(n), and the rest O(log n).
///
/// It also folds ranges that are never asked for, up to the whole, so `combine` must cope with those.
///
/// # Panics
/// On an index or a range that a slice of this length would refuse.
///
/// ```
/// let mut minima = common::ranges::SegmentTree::new([5, 2, 7, 9], i32::MAX, i32::min);
/// minima.set(1, 8);
/// assert_eq!((minima.fold(1..), minima.furthest_end(1, |&least| least >= 8)), (7, 2));
/// ```
#[doc(alias = "Segtree", alias = "SegTree")]
#[derive(Clone)]
pub struct SegmentTree<T, F> {
    /// Node 1 is the root, the children of `node` are `2 * node` and the next, and the second half
    /// is the leaves.
    nodes: Vec<T>,
    length: usize,
    identity: T,
    combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> SegmentTree<T, F> {
    /// A tree of the items.
    pub fn new(items: impl IntoIterator<Item = T>, identity: T, combine: F) -> Self {
        let (nodes, length) = with_leaves(items, &identity);
        let mut tree = Self { nodes, length, identity, combine };
        for node in (1..tree.leaves()).rev() {
            tree.refresh(node);
        }
        tree
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.length
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// One item. O(1).
    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        self.nodes[self.leaves()..][..self.length][index].clone()
    }

    /// A copy of the items. O(n).
    pub fn to_vec(&self) -> Vec<T> {
        self.nodes[self.leaves()..][..self.length].to_vec()
    }

    /// Replaces one item.
    #[track_caller]
    pub fn set(&mut self, index: usize, item: T) {
        let leaves = self.leaves();
        self.nodes[leaves..][..self.length][index] = item;
        for level in 1..=leaves.ilog2() {
            self.refresh((leaves + index) >> level);
        }
    }

    /// The items of a range, combined from left to right.
    #[doc(alias = "prod", alias = "query")]
    #[track_caller]
    pub fn fold(&self, range: impl AnyRange<usize>) -> T {
        let mut folded = self.identity.clone();
        for_each_covering(within(range, self.length), self.leaves(), |node| {
            folded = (self.combine)(folded.clone(), self.nodes[node].clone());
        });
        folded
    }

    /// The largest `end` for which `fold(start..end)` passes a test which holds and then fails.
    #[doc(alias = "max_right")]
    #[track_caller]
    pub fn furthest_end(&self, start: usize, mut holds: impl FnMut(&T) -> bool) -> usize {
        let mut folded = self.identity.clone();
        search_forward(within(start.., self.length), self.leaves(), |node| {
            let longer = (self.combine)(folded.clone(), self.nodes[node].clone());
            holds(&longer).then(|| folded = longer).is_some()
        })
    }

    /// The least `start` for which `fold(start..end)` passes a test which holds and then fails.
    #[doc(alias = "min_left")]
    #[track_caller]
    pub fn furthest_start(&self, end: usize, mut holds: impl FnMut(&T) -> bool) -> usize {
        let mut folded = self.identity.clone();
        search_backward(within(..end, self.length).end, self.leaves(), |node| {
            let longer = (self.combine)(self.nodes[node].clone(), folded.clone());
            holds(&longer).then(|| folded = longer).is_some()
        })
    }

    fn leaves(&self) -> usize {
        self.nodes.len() / 2
    }

    #[inline]
    fn refresh(&mut self, node: usize) {
        let (left, right) = (self.nodes[2 * node].clone(), self.nodes[2 * node + 1].clone());
        self.nodes[node] = (self.combine)(left, right);
    }
}

/// A tree's nodes with the items as leaves, and how many items there are.
pub(super) fn with_leaves<T: Clone>(
    items: impl IntoIterator<Item = T>,
    blank: &T,
) -> (Vec<T>, usize) {
    let items = Vec::from_iter(items);
    let (length, leaves) = (items.len(), items.len().next_power_of_two());
    let mut nodes = Vec::with_capacity(2 * leaves);
    nodes.resize(leaves, blank.clone());
    nodes.extend(items);
    nodes.resize(2 * leaves, blank.clone());
    (nodes, length)
}

/// Visits the fewest nodes that make up a range, from left to right.
///
/// They are read off the bits of the range's ends, so the loops have no branch to mispredict.
#[inline]
pub(crate) fn for_each_covering(
    range: std::ops::Range<usize>,
    leaves: usize,
    mut visit: impl FnMut(usize),
) {
    if range.is_empty() {
        return;
    }
    // The paths from these two leaves meet at `height`. Between them lie the nodes that are wanted.
    let (before, after) = (leaves + range.start - 1, leaves + range.end);
    let height = (before ^ after).ilog2();
    let below_meeting = (1 << height) - 1;
    let mut left_turns = !before & below_meeting;
    while left_turns != 0 {
        visit((before >> left_turns.trailing_zeros()) + 1);
        left_turns &= left_turns - 1;
    }
    let mut right_turns = after & below_meeting;
    while right_turns != 0 {
        let level = right_turns.ilog2();
        visit((after >> level) - 1);
        right_turns ^= 1 << level;
    }
}

/// Offers `take` the nodes of a range from its start on, and gives the end of those that it takes.
/// After a node that it refuses, it is offered that node's first half.
pub(super) fn search_forward(
    range: std::ops::Range<usize>,
    leaves: usize,
    mut take: impl FnMut(usize) -> bool,
) -> usize {
    let (mut end, mut widest) = (range.start, leaves.ilog2() + 1);
    while end < range.end && widest > 0 {
        let level = (leaves + end).trailing_zeros().min((range.end - end).ilog2()).min(widest - 1);
        if take((leaves + end) >> level) {
            end += 1 << level;
        } else {
            widest = level;
        }
    }
    end
}

/// Offers `take` the nodes from `end` down to 0, and gives the start of those that it takes.
pub(super) fn search_backward(
    end: usize,
    leaves: usize,
    mut take: impl FnMut(usize) -> bool,
) -> usize {
    let (mut start, mut widest) = (end, leaves.ilog2() + 1);
    while start > 0 && widest > 0 {
        let level = start.trailing_zeros().min(widest - 1);
        if take((leaves + start - 1) >> level) {
            start -= 1 << level;
        } else {
            widest = level;
        }
    }
    start
}
