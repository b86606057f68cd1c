//! The segment tree with lazy updates. Tested against a slice, with updates whose order matters.

use super::segment_tree::{for_each_covering, search_backward, search_forward, with_leaves};
use super::{Closures, Rules};
use crate::any_range::{within, AnyRange};
use std::hint::black_box;
use std::ops::Range;

/// About so many of the lowest levels of a large tree are not in the cache.
const UNCACHED_LEVELS: u32 = 7;

/// The fold of any range while whole ranges change. Making one takes O(n), and the rest O(log n).
///
/// It also folds ranges that are never asked for, up to the whole, and composes any number of updates
/// in a row. The closures must cope with those: a total of additions may outgrow every item.
///
/// **It composes in the opposite order to ac-library.** `compose(first, second)` gets the earlier update
/// first, where ac-library's `composition(f, g)` gets the later. To port one, swap its two arguments.
///
/// # Panics
/// On an index or a range that a slice of this length would refuse.
///
/// ```
/// let mut ones = common::ranges::LazyTree::new(
///     [1, 0, 0, 1],
///     0,
///     |left, right| left + right,
///     |flips: bool, ones, length| if flips { length - ones } else { ones },
///     |first, second| first ^ second,
/// );
/// ones.update(..3, true);
/// assert_eq!(ones.fold(..), 3);
/// ```
#[doc(alias = "LazySegtree", alias = "LazySegTree", alias = "LazySegmentTree")]
#[derive(Clone)]
pub struct LazyTree<R: Rules> {
    /// Laid out as in a `SegmentTree`.
    nodes: Vec<R::Value>,
    /// For each node above the leaves, the update that its children have not had yet.
    waiting: Vec<Option<R::Update>>,
    /// Room for `fold` to note what is pending at each level, on the paths to its two ends.
    pending: Vec<[Option<R::Update>; 2]>,
    length: usize,
    rules: R,
}

impl<T: Clone, U: Clone, Combine, Apply, Compose> LazyTree<Closures<T, U, Combine, Apply, Compose>>
where
    Combine: Fn(T, T) -> T,
    Apply: Fn(U, T, usize) -> T,
    Compose: Fn(U, U) -> U,
{
    /// A tree of the items.
    ///
    /// - `combine(left, right)` is associative, and `identity` changes nothing in it.
    /// - `apply(update, fold, length)` is the fold of so many items after the update.
    /// - `compose(first, second)` is one update that does both, the first first. That is the
    ///   reverse of ac-library's order.
    pub fn new(
        items: impl IntoIterator<Item = T>,
        identity: T,
        combine: Combine,
        apply: Apply,
        compose: Compose,
    ) -> Self {
        let rules = Closures::new(identity, combine, apply, compose);
        let (nodes, length) = with_leaves(items, &rules.identity());
        let pending = vec![[None, None]; nodes.len().ilog2() as usize];
        let mut tree = Self { pending, waiting: vec![None; nodes.len() / 2], nodes, length, rules };
        for node in (1..tree.leaves()).rev() {
            tree.refresh(node);
        }
        tree
    }
}

impl<R: Rules> LazyTree<R> {
    /// How many items there are.
    pub fn len(&self) -> usize {
        self.length
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// One item.
    #[track_caller]
    pub fn get(&mut self, index: usize) -> R::Value {
        self.fold(index..=index)
    }

    /// Replaces one item.
    #[track_caller]
    pub fn set(&mut self, index: usize, item: R::Value) {
        let (range, leaves) = (self.open(index..=index), self.leaves());
        self.nodes[leaves + index] = item;
        self.close(range);
    }

    /// The items of a range, combined from left to right.
    #[doc(alias = "prod", alias = "query")]
    #[track_caller]
    pub fn fold(&mut self, range: impl AnyRange<usize>) -> R::Value {
        let (range, leaves) = (within(range, self.length), self.leaves());
        self.prefetch(&range);
        // Nothing is pushed down. What waits above a node is carried along, and applied to a copy of it.
        for (side, end) in [leaves + range.start, leaves + range.end].into_iter().enumerate() {
            let mut pending = None;
            for level in (end.trailing_zeros()..leaves.ilog2()).rev() {
                pending = self.pending_below(end >> level >> 1, pending);
                self.pending[level as usize][side] = pending.clone();
            }
        }
        let mut folded = self.rules.identity();
        for_each_covering(range, leaves, |node| {
            // A right child hangs from the path to the start, and a left one from that to the end.
            let level = self.level_of(node);
            let mut fold = self.nodes[node].clone();
            if let Some(update) = &self.pending[level as usize][1 - node % 2] {
                fold = self.rules.apply(update.clone(), fold, 1 << level);
            }
            folded = self.rules.combine(folded.clone(), fold);
        });
        folded
    }

    /// Changes every item of a range.
    #[doc(alias = "apply_range")]
    #[track_caller]
    pub fn update(&mut self, range: impl AnyRange<usize>, update: R::Update) {
        let range = self.open(range);
        for_each_covering(range.clone(), self.leaves(), |node| {
            self.apply(node, self.level_of(node), update.clone())
        });
        self.close(range);
    }

    /// The largest `end` for which `fold(start..end)` passes a test which holds and then fails.
    #[doc(alias = "max_right")]
    #[track_caller]
    pub fn furthest_end(
        &mut self,
        start: usize,
        mut holds: impl FnMut(&R::Value) -> bool,
    ) -> usize {
        let mut folded = self.rules.identity();
        search_forward(self.push_down_to(start..), self.leaves(), |node| {
            self.push_down(node);
            let longer = self.rules.combine(folded.clone(), self.nodes[node].clone());
            holds(&longer).then(|| folded = longer).is_some()
        })
    }

    /// The least `start` for which `fold(start..end)` passes a test which holds and then fails.
    #[doc(alias = "min_left")]
    #[track_caller]
    pub fn furthest_start(
        &mut self,
        end: usize,
        mut holds: impl FnMut(&R::Value) -> bool,
    ) -> usize {
        let mut folded = self.rules.identity();
        search_backward(self.push_down_to(..end).end, self.leaves(), |node| {
            self.push_down(node);
            let longer = self.rules.combine(self.nodes[node].clone(), folded.clone());
            holds(&longer).then(|| folded = longer).is_some()
        })
    }

    fn leaves(&self) -> usize {
        self.waiting.len()
    }

    /// Asks for the low nodes at a range's ends all at once. A walk would wait for each in turn.
    #[inline]
    fn prefetch(&self, range: &Range<usize>) {
        // A value that owns memory costs more to copy than to wait for.
        if std::mem::needs_drop::<R::Value>() {
            return;
        }
        for level in 0..UNCACHED_LEVELS {
            for end in [range.start, range.end] {
                let node = (self.leaves() + end) >> level;
                black_box(self.nodes.get(node).cloned());
                black_box(self.waiting.get(node / 2).map(Option::is_some));
            }
        }
    }

    /// The node has 2^level items.
    fn level_of(&self, node: usize) -> u32 {
        self.leaves().trailing_zeros() - node.ilog2()
    }

    /// Checks a range, and leaves no update waiting above the nodes that make it up. The folds up there
    /// are spared the updates, and so are wrong until the range is closed.
    #[track_caller]
    fn open(&mut self, range: impl AnyRange<usize>) -> Range<usize> {
        let range = within(range, self.length);
        self.prefetch(&range);
        for end in [self.leaves() + range.start, self.leaves() + range.end] {
            let mut pending = None;
            for level in (end.trailing_zeros()..self.leaves().ilog2()).rev() {
                let node = end >> level;
                pending = self.pending_below(node / 2, pending);
                self.waiting[node / 2] = None;
                if let Some(update) = &pending {
                    self.apply(node ^ 1, level, update.clone());
                }
            }
            if let Some(update) = pending {
                self.apply(end >> end.trailing_zeros(), end.trailing_zeros(), update);
            }
        }
        range
    }

    /// Checks a range, and pushes down every update above its nodes. Unlike `open`, it keeps all folds right.
    #[track_caller]
    fn push_down_to(&mut self, range: impl AnyRange<usize>) -> Range<usize> {
        let range = within(range, self.length);
        for end in [self.leaves() + range.start, self.leaves() + range.end] {
            for level in (end.trailing_zeros() + 1..=self.leaves().ilog2()).rev() {
                self.push_down(end >> level);
            }
        }
        range
    }

    /// Recomputes the nodes above those that make up a range, each after both its children. An old
    /// fold combined with a new one might overflow.
    fn close(&mut self, range: Range<usize>) {
        let (start, end) = (self.leaves() + range.start, self.leaves() + range.end);
        let height = self.leaves().ilog2();
        // Above this level, the paths from the two ends are one.
        let apart = (start ^ end).checked_ilog2().unwrap_or(0).min(height);
        for (leaf, top) in [(start, apart), (end, height)] {
            for level in leaf.trailing_zeros() + 1..=top {
                self.refresh(leaf >> level);
            }
        }
    }

    /// What a node's children have not had, if the node itself has not had `pending`.
    #[inline]
    fn pending_below(&self, node: usize, pending: Option<R::Update>) -> Option<R::Update> {
        let mut waiting = self.waiting[node].clone();
        if let Some(update) = pending {
            self.rules.defer(&mut waiting, update);
        }
        waiting
    }

    #[inline]
    fn apply(&mut self, node: usize, level: u32, update: R::Update) {
        self.nodes[node] = self.rules.apply(update.clone(), self.nodes[node].clone(), 1 << level);
        if let Some(waiting) = self.waiting.get_mut(node) {
            self.rules.defer(waiting, update);
        }
    }

    #[inline]
    fn push_down(&mut self, node: usize) {
        if let Some(update) = self.waiting.get_mut(node).and_then(Option::take) {
            let level = self.level_of(2 * node);
            self.apply(2 * node, level, update.clone());
            self.apply(2 * node + 1, level, update);
        }
    }

    #[inline]
    fn refresh(&mut self, node: usize) {
        let (left, right) = (self.nodes[2 * node].clone(), self.nodes[2 * node + 1].clone());
        self.nodes[node] = self.rules.combine(left, right);
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::ranges::caught_up;
    use std::fmt::{self, Debug};

    /// The items: `[5, 1, 4]`.
    impl<R: Rules> Debug for LazyTree<R>
    where
        R::Value: Debug,
    {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.debug_list().entries(self.items()).finish()
        }
    }

    impl<R: Rules> LazyTree<R> {
        fn items(&self) -> impl Iterator<Item = R::Value> + '_ {
            (self.leaves()..self.leaves() + self.length).map(|leaf| {
                let mut item = self.nodes[leaf].clone();
                for level in 1..=leaf.ilog2() {
                    item = caught_up(&self.rules, &self.waiting[leaf >> level], item);
                }
                item
            })
        }
    }
}
