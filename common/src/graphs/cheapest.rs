//! An entry for a `BinaryHeap` that gives the least weight first.

use std::cmp::Ordering;

/// Only the weight is compared, which lets the heap choose between two entries with no branch.
pub(super) struct Cheapest<W, T>(pub W, pub T);

impl<W: Ord, T> Ord for Cheapest<W, T> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.cmp(&self.0)
    }
}

impl<W: Ord, T> PartialOrd for Cheapest<W, T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<W: Ord, T> PartialEq for Cheapest<W, T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<W: Ord, T> Eq for Cheapest<W, T> {}
