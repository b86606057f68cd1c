//! A segment tree with nodes only where the paths to its set items part. Tested against a slice, with an
//! operation whose order matters.

use crate::any_range::{within, AnyRange};
use std::ops::Range;

/// A [`SegmentTree`](super::SegmentTree) of any length, such as 10^18, whose items all start as the
/// identity. Making one takes O(1), and the rest O(log length). It keeps two nodes for each index that has
/// been set, of which there must be fewer than 2^31.
///
/// # Panics
/// On an index or a range that a slice of this length would refuse.
///
/// ```
/// let mut counts = common::ranges::DynamicSegmentTree::new(1 << 30, 0, |left, right| left + right);
/// counts.set(700_000_000, 2);
/// counts.set(5, 1);
/// assert_eq!((counts.fold(6..), counts.furthest_end(0, |&count| count <= 1)), (2, 700_000_000));
/// ```
#[doc(alias = "DynamicSegtree", alias = "SparseSegmentTree", alias = "ImplicitSegmentTree")]
#[derive(Clone)]
pub struct DynamicSegmentTree<T, F> {
    /// The first is the root.
    nodes: Vec<Node<T>>,
    length: usize,
    identity: T,
    combine: F,
}

#[derive(Clone)]
struct Node<T> {
    fold: T,
    /// The first of its indices. They are those that differ from it only in their lowest `height` bits.
    first: usize,
    /// 0 for a leaf.
    height: u32,
    /// Its halves are this node and the next. Each may be far lower than it.
    left: u32,
}

impl<T> Node<T> {
    fn last(&self) -> usize {
        self.first | low_bits(self.height)
    }
}

impl<T: Clone, F: Fn(T, T) -> T> DynamicSegmentTree<T, F> {
    /// A tree of `length` items, each the identity.
    pub fn new(length: usize, identity: T, combine: F) -> Self {
        let only = Node { fold: identity.clone(), first: 0, height: 0, left: 0 };
        Self { nodes: vec![only], length, identity, combine }
    }

    /// One item.
    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        self.check(index);
        self.fold(index..=index)
    }

    /// Replaces one item.
    #[track_caller]
    pub fn set(&mut self, index: usize, item: T) {
        self.check(index);
        self.set_below(0, index, item);
    }

    /// The items of a range, combined from left to right.
    #[doc(alias = "prod", alias = "query")]
    #[track_caller]
    pub fn fold(&self, range: impl AnyRange<usize>) -> T {
        let mut folded = self.identity.clone();
        self.offer(0, &within(range, self.length), false, &mut |next| {
            folded = (self.combine)(folded.clone(), next);
            true
        });
        folded
    }

    /// The largest `end` for which `fold(start..end)` passes a test which holds and then fails.
    #[doc(alias = "max_right")]
    #[track_caller]
    pub fn furthest_end(&self, start: usize, mut holds: impl FnMut(&T) -> bool) -> usize {
        // Items that were never set are passed over, which is right once the test has held.
        if start < self.length && !holds(&self.identity) && !holds(&self.get(start)) {
            return start;
        }
        let mut folded = self.identity.clone();
        let refused = self.offer(0, &within(start.., self.length), false, &mut |next| {
            let longer = (self.combine)(folded.clone(), next);
            holds(&longer).then(|| folded = longer).is_some()
        });
        refused.unwrap_or(self.length)
    }

    /// The least `start` for which `fold(start..end)` passes a test which holds and then fails.
    #[doc(alias = "min_left")]
    #[track_caller]
    pub fn furthest_start(&self, end: usize, mut holds: impl FnMut(&T) -> bool) -> usize {
        if (1..=self.length).contains(&end) && !holds(&self.identity) && !holds(&self.get(end - 1))
        {
            return end;
        }
        let mut folded = self.identity.clone();
        let refused = self.offer(0, &within(..end, self.length), true, &mut |next| {
            let longer = (self.combine)(next, folded.clone());
            holds(&longer).then(|| folded = longer).is_some()
        });
        refused.map_or(0, |index| index + 1)
    }

    #[track_caller]
    fn check(&self, index: usize) {
        assert!(index < self.length, "the index {index} is past the length, {}", self.length);
    }

    fn set_below(&mut self, node: usize, index: usize, item: T) {
        let Node { first, height, left, .. } = self.nodes[node];
        let parting = usize::BITS - (first ^ index).leading_zeros();
        if parting > height {
            // The index is outside this node, which moves down to make room for a fork above it.
            let (old, new) =
                (self.nodes[node].clone(), Node { fold: item, first: index, height: 0, left: 0 });
            let left = self.nodes.len().try_into().expect("the tree is too large");
            self.nodes.extend(if index < first { [new, old] } else { [old, new] });
            let fork = &mut self.nodes[node];
            (fork.first, fork.height, fork.left) = (index & !low_bits(parting), parting, left);
        } else if height > 0 {
            self.set_below(left as usize + (index >> (height - 1) & 1), index, item);
        } else {
            self.nodes[node].fold = item;
            return;
        }
        let halves = &self.nodes[self.nodes[node].left as usize..];
        self.nodes[node].fold = (self.combine)(halves[0].fold.clone(), halves[1].fold.clone());
    }

    /// Offers `take` the folds that make up a range, in turn, and the halves of any that it refuses.
    /// Gives the index of the first single item that it refuses.
    fn offer(
        &self,
        node: usize,
        range: &Range<usize>,
        is_backward: bool,
        take: &mut impl FnMut(T) -> bool,
    ) -> Option<usize> {
        let own = &self.nodes[node];
        let is_outside = own.last() < range.start || range.end <= own.first;
        let is_inside = range.start <= own.first && own.last() < range.end;
        if is_outside || is_inside && take(own.fold.clone()) {
            return None;
        }
        if own.height == 0 {
            return Some(own.first);
        }
        let half = |is_right: bool| own.left as usize + usize::from(is_right);
        self.offer(half(is_backward), range, is_backward, take)
            .or_else(|| self.offer(half(!is_backward), range, is_backward, take))
    }
}

#[inline]
fn low_bits(count: u32) -> usize {
    usize::MAX.checked_shr(usize::BITS - count).unwrap_or(0)
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::views::look_alike;
    use std::fmt::{self, Debug};

    /// The items other than the identity, by index: `{7: 5, 900000000: 1}`.
    impl<T: Debug, F> Debug for DynamicSegmentTree<T, F> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let leaves = self.nodes.iter().filter(|node| node.height == 0);
            let set = leaves.filter(|leaf| !look_alike(&leaf.fold, &self.identity));
            std::collections::BTreeMap::from_iter(set.map(|leaf| (leaf.first, &leaf.fold))).fmt(f)
        }
    }
}
