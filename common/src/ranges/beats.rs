//! Segment tree beats. Tested against a slice.
//!
//! Lowering a node's items to a bound above its second greatest changes only the greatest, which can
//! be done lazily. Otherwise the children are lowered, and that merges values, which pays for it.

use crate::any_range::{within, AnyRange};
use std::ops::Range;

/// Sums, minima and maxima of ranges, while ranges are clamped or added to. Making one takes O(n).
/// The rest takes O(log^2 n) on average over all operations. Every sum must fit an `i64`.
///
/// # Panics
/// On a range that a slice of this length would refuse.
///
/// ```
/// let mut tree = common::ranges::ClampTree::new([1, 5, 9]);
/// tree.lower_to(.., 6);
/// tree.raise_to(..2, 2);
/// assert_eq!((tree.sum(..), tree.maximum(..)), (2 + 5 + 6, Some(6)));
/// ```
#[derive(Clone, Debug)]
pub struct ClampTree {
    /// The root is node 0. The halves of a node that splits at `middle` are `2 * middle` and the next.
    nodes: Vec<Node>,
    length: usize,
}

/// The greatest items of a node. Its least are kept in the same way, negated.
#[derive(Clone, Copy, Debug)]
struct Top {
    first: i64,
    /// `NONE` if all items are equal.
    second: i64,
    count: i64,
}

const NONE: i64 = i64::MIN;
const HIGH: usize = 0;
const LOW: usize = 1;
const SIGNS: [i64; 2] = [1, -1];

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Node {
    tops: [Top; 2],
    sum: i64,
    /// What its children have yet to add.
    waiting: i64,
}

impl Top {
    fn joined(self, other: Self) -> Self {
        let first = self.first.max(other.first);
        let below = |top: Self| if top.first == first { top.second } else { top.first };
        let count = |top: Self| if top.first == first { top.count } else { 0 };
        Self { first, second: below(self).max(below(other)), count: count(self) + count(other) }
    }
}

impl Node {
    fn of_item(item: i64) -> Self {
        let tops = SIGNS.map(|sign| Top { first: sign * item, second: NONE, count: 1 });
        Self { tops, sum: item, waiting: 0 }
    }

    fn add(&mut self, amount: i64, length: usize) {
        for (top, sign) in self.tops.iter_mut().zip(SIGNS) {
            top.first += sign * amount;
            top.second += if top.second == NONE { 0 } else { sign * amount };
        }
        self.sum += amount * length as i64;
        self.waiting += amount;
    }

    /// Lowers one side's top to a bound that is above its second.
    #[inline]
    fn clamp(&mut self, side: usize, bound: i64) {
        let Top { first, count, .. } = self.tops[side];
        if first <= bound {
            return;
        }
        self.sum -= SIGNS[side] * (first - bound) * count;
        self.tops[side].first = bound;
        // With one or two distinct items, the other side holds the same one.
        let other = &mut self.tops[1 - side];
        if other.first == -first {
            other.first = -bound;
        } else if other.second == -first {
            other.second = -bound;
        }
    }
}

impl ClampTree {
    /// For these items.
    pub fn new(items: impl IntoIterator<Item = i64>) -> Self {
        let items = Vec::from_iter(items);
        let nodes = vec![Node::of_item(0); 2 * items.len()];
        let mut tree = Self { nodes, length: items.len() };
        tree.visit(.., &mut |node, span| {
            *node = Node::of_item(items[span.start]);
            span.len() == 1
        });
        tree
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.length
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// One item.
    #[track_caller]
    pub fn get(&mut self, index: usize) -> i64 {
        self.sum(index..=index)
    }

    /// Each item of a range becomes the lesser of itself and the bound.
    #[track_caller]
    pub fn lower_to(&mut self, range: impl AnyRange<usize>, bound: i64) {
        self.clamp::<HIGH>(range, bound);
    }

    /// Each item of a range becomes the greater of itself and the bound.
    #[track_caller]
    pub fn raise_to(&mut self, range: impl AnyRange<usize>, bound: i64) {
        self.clamp::<LOW>(range, bound.saturating_neg());
    }

    /// Adds to every item of a range.
    #[track_caller]
    pub fn add(&mut self, range: impl AnyRange<usize>, amount: i64) {
        self.visit(range, &mut |node, span| {
            node.add(amount, span.len());
            true
        });
    }

    /// The sum of a range.
    #[track_caller]
    pub fn sum(&mut self, range: impl AnyRange<usize>) -> i64 {
        self.fold(range, 0, |sum, node| sum + node.sum)
    }

    /// The greatest item of a range.
    #[track_caller]
    pub fn maximum(&mut self, range: impl AnyRange<usize>) -> Option<i64> {
        self.fold(range, None, |top, node| top.max(Some(node.tops[HIGH].first)))
    }

    /// The least item of a range.
    #[track_caller]
    pub fn minimum(&mut self, range: impl AnyRange<usize>) -> Option<i64> {
        self.fold(range, None, |top, node| top.max(Some(node.tops[LOW].first))).map(|top| -top)
    }

    #[track_caller]
    fn fold<T: Copy>(
        &mut self,
        range: impl AnyRange<usize>,
        mut folded: T,
        take: impl Fn(T, &Node) -> T,
    ) -> T {
        self.visit(range, &mut |node, _| {
            folded = take(folded, node);
            true
        });
        folded
    }

    #[track_caller]
    fn clamp<const SIDE: usize>(&mut self, range: impl AnyRange<usize>, bound: i64) {
        self.visit(range, &mut |node, _| {
            let is_lazy = node.tops[SIDE].second < bound;
            if is_lazy {
                node.clamp(SIDE, bound);
            }
            is_lazy
        });
    }

    /// Offers `handle` each node within the range, and then its halves if it does not deal with it.
    #[track_caller]
    fn visit(
        &mut self,
        range: impl AnyRange<usize>,
        handle: &mut impl FnMut(&mut Node, &Range<usize>) -> bool,
    ) {
        let range = within(range, self.length);
        if !range.is_empty() {
            self.descend(0, 0..self.length, &range, handle);
        }
    }

    fn descend(
        &mut self,
        node: usize,
        span: Range<usize>,
        range: &Range<usize>,
        handle: &mut impl FnMut(&mut Node, &Range<usize>) -> bool,
    ) {
        if range.start <= span.start
            && span.end <= range.end
            && handle(&mut self.nodes[node], &span)
        {
            return;
        }
        let middle = (span.start + span.end) / 2;
        let Node { tops, waiting, .. } = self.nodes[node];
        let lengths = [middle - span.start, span.end - middle];
        for (child, length) in self.nodes[2 * middle..][..2].iter_mut().zip(lengths) {
            if waiting != 0 {
                child.add(waiting, length);
            }
            child.clamp(HIGH, tops[HIGH].first);
            child.clamp(LOW, tops[LOW].first);
        }
        if range.start < middle {
            self.descend(2 * middle, span.start..middle, range, handle);
        }
        if middle < range.end {
            self.descend(2 * middle + 1, middle..span.end, range, handle);
        }
        let (left, right) = (&self.nodes[2 * middle], &self.nodes[2 * middle + 1]);
        let tops =
            [left.tops[HIGH].joined(right.tops[HIGH]), left.tops[LOW].joined(right.tops[LOW])];
        self.nodes[node] = Node { tops, sum: left.sum + right.sum, waiting: 0 };
    }
}
