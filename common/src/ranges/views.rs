//! What `{:?}` prints. A view that needs private fields stands beside its type.

use super::partial_sums::PartialSums;
use super::ready_made::Summary;
use super::{ClampTree, PrefixSums, RangeTree, Rules, SegmentTree};
use crate::numbers::{wrapping_difference, Number};
use std::fmt::{self, Debug};

/// The items: `[5, 1, 4]`.
impl<T: Clone + Debug, F: Fn(T, T) -> T> Debug for SegmentTree<T, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.to_vec().fmt(f)
    }
}

/// The items: `[5, 1, 4]`.
impl<T: Number + Debug> Debug for PrefixSums<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries((0..self.len()).map(|index| self.sum(index..=index))).finish()
    }
}

/// The items: `[5, 1, 4]`.
impl<S: Summary> Debug for RangeTree<S>
where
    S::Item: Debug,
{
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut copy = self.clone();
        f.debug_list().entries((0..self.len()).map(|index| copy.get(index))).finish()
    }
}

/// The items: `[5, 1, 4]`.
impl Debug for ClampTree {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut copy = self.clone();
        f.debug_list().entries((0..self.len()).map(|index| copy.get(index))).finish()
    }
}

/// An item after the update that waits above it, if any does. Views apply the lowest update first and
/// compose none, so each step gives a value that the item has had, and cannot overflow.
pub fn caught_up<R: Rules>(rules: &R, waiting: &Option<R::Update>, item: R::Value) -> R::Value {
    match waiting {
        Some(update) => rules.apply(update.clone(), item, 1),
        None => item,
    }
}

/// The items of a Fenwick tree with these sums. It adds up no prefix, as that may overflow.
pub fn unsummed<T>(mut sums: Vec<T>, difference: impl Fn(&T, &T) -> T) -> Vec<T> {
    for index in (0..sums.len()).rev() {
        let above = index | (index + 1);
        if above < sums.len() {
            sums[above] = difference(&sums[above], &sums[index]);
        }
    }
    sums
}

/// Each number of a row less the one in its place in another row.
pub fn row_difference<T: Number>(row: &[T], other: &[T]) -> Vec<T> {
    row.iter().zip(other).map(|(one, other)| wrapping_difference(one, other)).collect()
}

impl<T: Number> PartialSums<T> {
    pub fn items(&self) -> Vec<T> {
        unsummed(self.0.clone(), wrapping_difference)
    }
}
