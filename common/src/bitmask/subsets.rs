//! Ways to go through sets. Each gives them in rising order of their masks, in O(1) each, so a set
//! comes after its subsets. Tested against filtering all masks.

use super::BitSet;
use std::iter::successors;
use std::ops::RangeInclusive;

/// Every subset of `0..count`, as an iterator or as a recurrence's domain.
#[derive(Clone, Debug)]
pub struct AllSets {
    pub(crate) masks: RangeInclusive<usize>,
}

impl Iterator for AllSets {
    type Item = BitSet;

    #[inline]
    fn next(&mut self) -> Option<BitSet> {
        self.masks.next().map(BitSet::from_bits)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.masks.size_hint()
    }
}

impl ExactSizeIterator for AllSets {}

impl DoubleEndedIterator for AllSets {
    #[inline]
    fn next_back(&mut self) -> Option<BitSet> {
        self.masks.next_back().map(BitSet::from_bits)
    }
}

/// The submasks of `whole` from `lowest` to `highest`.
#[derive(Clone)]
struct Subsets {
    whole: usize,
    lowest: usize,
    highest: usize,
    is_done: bool,
}

impl Subsets {
    /// Gives one of its ends, and notes whether that was the last.
    #[inline]
    fn give(&mut self, end: usize) -> Option<BitSet> {
        let was_done = self.is_done;
        self.is_done |= self.lowest == self.highest;
        (!was_done).then_some(BitSet::from_bits(end))
    }
}

impl Iterator for Subsets {
    type Item = BitSet;

    #[inline]
    fn next(&mut self) -> Option<BitSet> {
        let part = self.give(self.lowest)?;
        // Subtracting the whole adds one, with the carry running through the bits outside it.
        self.lowest = self.lowest.wrapping_sub(self.whole) & self.whole;
        Some(part)
    }
}

impl DoubleEndedIterator for Subsets {
    #[inline]
    fn next_back(&mut self) -> Option<BitSet> {
        let part = self.give(self.highest)?;
        self.highest = self.highest.wrapping_sub(1) & self.whole;
        Some(part)
    }
}

impl BitSet {
    /// Every subset of `0..count`, by rising mask, so that each comes after its subsets. O(1) each.
    ///
    /// # Panics
    /// If `count` is over `usize::BITS`.
    #[inline]
    pub fn all(count: usize) -> AllSets {
        AllSets { masks: 0..=Self::full(count).bits() }
    }

    /// Its submasks, by rising mask from the empty set to itself, in O(1) each. Over all sets of n, that makes 3^n.
    #[inline]
    pub fn subsets(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        Subsets { whole: self.bits(), lowest: 0, highest: self.bits(), is_done: false }
    }

    /// The sets that it makes with any members of `0..count`, by rising mask from itself, in O(1) each.
    ///
    /// # Panics
    /// If `count` is over `usize::BITS`.
    #[inline]
    pub fn supersets(self, count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::full(count) - self).subsets().map(move |more| self | more)
    }

    /// The subsets of `0..count` that have `size` members, by rising mask, in O(1) each.
    ///
    /// # Panics
    /// If `count` is over `usize::BITS`.
    #[inline]
    pub fn all_of_size(count: usize, size: usize) -> impl Iterator<Item = Self> + Clone {
        let whole = Self::full(count);
        // The top of the lowest run of members moves up, and the rest of that run drops to 0.
        let next = move |set: &Self| {
            let lowest = set.lowest()?;
            let carried = set.bits().checked_add(1 << lowest)?;
            let dropped = (set.bits() & !carried) >> lowest >> 1;
            Some(Self::from_bits(carried | dropped)).filter(|&next| whole.is_superset(next))
        };
        successors((size <= count).then(|| Self::full(size)), next)
    }
}
