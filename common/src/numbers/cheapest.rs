//! An entry for a `BinaryHeap` that gives the least weight first.

use std::cmp::Ordering;

/// Only the weight is compared, which lets the heap choose between two entries with no branch.
/// Its users refuse a weight that is not a number.
pub struct Cheapest<W, T>(pub W, pub T);

impl<W: PartialOrd, T> Ord for Cheapest<W, T> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.partial_cmp(&self.0).unwrap_or(Ordering::Equal)
    }
}

impl<W: PartialOrd, T> PartialOrd for Cheapest<W, T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    fn le(&self, other: &Self) -> bool {
        other.0 <= self.0
    }
}

impl<W: PartialOrd, T> PartialEq for Cheapest<W, T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<W: PartialOrd, T> Eq for Cheapest<W, T> {}
