//! The iterators over a set's members.

use super::{BitSet, WideBitSet};
use std::iter::Enumerate;
use std::slice;

/// The members of a [`BitSet`], lowest first, in O(1) each.
#[derive(Clone, Debug)]
pub struct Members(pub(super) BitSet);

impl Iterator for Members {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let Self(rest) = self;
        let lowest = rest.lowest()?;
        *rest = BitSet::from_bits(rest.bits() & (rest.bits() - 1));
        Some(lowest)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Members {}

impl DoubleEndedIterator for Members {
    #[inline]
    fn next_back(&mut self) -> Option<usize> {
        let highest = self.0.highest()?;
        self.0 = self.0.without(highest);
        Some(highest)
    }
}

impl IntoIterator for BitSet {
    type Item = usize;
    type IntoIter = Members;

    #[inline]
    fn into_iter(self) -> Members {
        self.iter()
    }
}

impl IntoIterator for &BitSet {
    type Item = usize;
    type IntoIter = Members;

    #[inline]
    fn into_iter(self) -> Members {
        self.iter()
    }
}

/// The members of a [`WideBitSet`], lowest first.
#[derive(Clone, Debug)]
pub struct WideMembers<'a> {
    words: Enumerate<slice::Iter<'a, u64>>,
    /// The number of the current word's first bit, and what is left of that word.
    start: usize,
    bits: u64,
}

impl<'a> WideMembers<'a> {
    pub(super) fn of(words: &'a [u64]) -> Self {
        Self { words: words.iter().enumerate(), start: 0, bits: 0 }
    }
}

impl Iterator for WideMembers<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.bits == 0 {
            let (index, &word) = self.words.next()?;
            (self.start, self.bits) = (index * u64::BITS as usize, word);
        }
        let member = self.start + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(member)
    }
}

impl<'a> IntoIterator for &'a WideBitSet {
    type Item = usize;
    type IntoIter = WideMembers<'a>;

    fn into_iter(self) -> WideMembers<'a> {
        self.iter()
    }
}
