//! Segment tree beats. Tested against a slice.
//!
//! Lowering a node's items to a bound above its second greatest changes only the greatest, which can
//! be done lazily. Otherwise the children are lowered, and that merges values, which pays for it.

use super::clamp_node::Node;
use crate::any_range::{within, AnyRange};
use std::ops::Range;

/// A leaf has up to so many items, and changes them one by one. That keeps the tree small enough for the cache.
const BUCKET: usize = 16;

/// Sums, minima and maxima of ranges, while ranges are clamped or added to. Making one takes O(n).
/// The rest takes O(log^2 n) on average over all operations. Items, bounds and amounts may be any
/// `i64`, and only a sum that is asked for has to fit one. An item takes at most 24 bytes.
///
/// # Panics
/// On a range that a slice of this length would refuse, or on 2^32 items or more.
#[doc(alias = "SegmentTreeBeats")]
#[derive(Clone)]
pub struct ClampTree {
    /// Node 1 is the root, and the halves of `node` are `2 * node` and the next.
    nodes: Vec<Node>,
    /// They have not had the changes that wait in their leaf, or above it.
    items: Vec<i64>,
}

impl ClampTree {
    /// A tree of the items.
    pub fn new(items: impl IntoIterator<Item = i64>) -> Self {
        let items = Vec::from_iter(items);
        assert!(u32::try_from(items.len()).is_ok(), "there must be fewer than 2^32 items");
        let mut tree = Self {
            nodes: vec![Node::level(0, 1); 2 * items.len().div_ceil(BUCKET).next_power_of_two()],
            items,
        };
        if !tree.is_empty() {
            tree.build(1, 0..tree.len());
        }
        tree
    }

    fn build(&mut self, node: usize, span: Range<usize>) {
        if span.len() <= BUCKET {
            self.nodes[node] = Node::of_items(&self.items[span]);
            return;
        }
        let middle = span.start + span.len() / 2;
        self.build(2 * node, span.start..middle);
        self.build(2 * node + 1, middle..span.end);
        self.nodes[node] = Node::joined(&self.nodes[2 * node], &self.nodes[2 * node + 1]);
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// One item.
    #[inline]
    #[track_caller]
    pub fn get(&mut self, index: usize) -> i64 {
        self.sum(index..=index)
    }

    /// Each item of a range becomes the lesser of itself and the bound.
    #[track_caller]
    pub fn lower_to(&mut self, range: impl AnyRange<usize>, bound: i64) {
        self.visit::<true>(range, &mut |node, length| {
            let is_lazy = node.second_greatest < bound || node.is_level();
            if is_lazy && node.greatest > bound {
                node.change(length, 0, |item| item.min(bound));
            }
            is_lazy
        });
    }

    /// Each item of a range becomes the greater of itself and the bound.
    #[track_caller]
    pub fn raise_to(&mut self, range: impl AnyRange<usize>, bound: i64) {
        self.visit::<true>(range, &mut |node, length| {
            let is_lazy = node.second_least > bound || node.is_level();
            if is_lazy && node.least < bound {
                node.change(length, 0, |item| item.max(bound));
            }
            is_lazy
        });
    }

    /// Adds to every item of a range.
    ///
    /// # Panics
    /// If an item would not fit an `i64`.
    #[track_caller]
    pub fn add(&mut self, range: impl AnyRange<usize>, amount: i64) {
        self.visit::<true>(range, &mut |node, length| {
            node.change(length, amount, |item| {
                item.checked_add(amount).expect("an item overflows i64")
            });
            true
        });
    }

    /// The sum of a range.
    ///
    /// # Panics
    /// If it does not fit an `i64`.
    #[track_caller]
    pub fn sum(&mut self, range: impl AnyRange<usize>) -> i64 {
        let sum = self.fold(range, 0, |sum, node| sum + node.sum());
        sum.try_into().expect("the sum overflows i64")
    }

    /// The greatest item of a range.
    #[track_caller]
    pub fn maximum(&mut self, range: impl AnyRange<usize>) -> Option<i64> {
        self.fold(range, None, |greatest, node| greatest.max(Some(node.greatest)))
    }

    /// The least item of a range.
    #[track_caller]
    pub fn minimum(&mut self, range: impl AnyRange<usize>) -> Option<i64> {
        self.fold(range, None, |least, node| Some(node.least.min(least.unwrap_or(i64::MAX))))
    }

    #[track_caller]
    fn fold<T: Copy>(
        &mut self,
        range: impl AnyRange<usize>,
        mut folded: T,
        take: impl Fn(T, &Node) -> T,
    ) -> T {
        self.visit::<false>(range, &mut |node, _| {
            folded = take(folded, node);
            true
        });
        folded
    }

    /// Offers `handle` each node within the range, and then its halves if it does not deal with it.
    /// It must deal with a node of one item.
    #[track_caller]
    fn visit<const CHANGES: bool>(
        &mut self,
        range: impl AnyRange<usize>,
        handle: &mut impl FnMut(&mut Node, usize) -> bool,
    ) {
        let range = within(range, self.len());
        if !range.is_empty() {
            self.descend::<CHANGES>(1, 0..self.len(), &range, handle);
        }
    }

    fn descend<const CHANGES: bool>(
        &mut self,
        node: usize,
        span: Range<usize>,
        range: &Range<usize>,
        handle: &mut impl FnMut(&mut Node, usize) -> bool,
    ) {
        if range.start <= span.start
            && span.end <= range.end
            && handle(&mut self.nodes[node], span.len())
        {
            return;
        }
        if span.len() <= BUCKET {
            self.nodes[node].push_down_to_items(&mut self.items[span.clone()]);
            for item in &mut self.items[span.start.max(range.start)..span.end.min(range.end)] {
                let mut single = Node::level(*item, 1);
                handle(&mut single, 1);
                *item = single.least;
            }
            if CHANGES {
                self.nodes[node] = Node::of_items(&self.items[span]);
            }
            return;
        }
        let middle = span.start + span.len() / 2;
        let (above, below) = self.nodes.split_at_mut(2 * node);
        let lengths = [middle - span.start, span.end - middle];
        above[node].push_down(&mut below[..2], lengths);
        if range.start < middle {
            self.descend::<CHANGES>(2 * node, span.start..middle, range, handle);
        }
        if middle < range.end {
            self.descend::<CHANGES>(2 * node + 1, middle..span.end, range, handle);
        }
        if CHANGES {
            self.nodes[node] = Node::joined(&self.nodes[2 * node], &self.nodes[2 * node + 1]);
        }
    }
}

impl FromIterator<i64> for ClampTree {
    fn from_iter<I: IntoIterator<Item = i64>>(items: I) -> Self {
        Self::new(items)
    }
}
