//! A set of small numbers in one machine word.

use std::fmt::{self, Binary, Debug};

/// A set of numbers below `usize::BITS`, with the operators `&`, `|`, `^`, `-` and `!`. `<<` and
/// `>>` move every member, and drop those that leave the range. It is its mask and nothing more:
/// every operation is O(1) per member that it takes or gives. Sets are ordered as
/// their masks, so a set comes after its subsets.
///
/// # Panics
/// On a number that does not fit.
#[doc(alias = "Bitmask")]
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BitSet(usize);

impl BitSet {
    /// The set with no members.
    pub const EMPTY: Self = Self(0);

    /// [`BitSet::EMPTY`], under the name that std's sets use.
    pub const fn new() -> Self {
        Self::EMPTY
    }

    /// The set of these members.
    pub const fn of(members: &[usize]) -> Self {
        match members {
            [] => Self::EMPTY,
            [first, rest @ ..] => Self::of(rest).with(*first),
        }
    }

    /// All of `0..count`.
    #[inline]
    pub const fn full(count: usize) -> Self {
        assert!(count <= usize::BITS as usize, "too large for a BitSet");
        Self(((1_u128 << count) - 1) as usize)
    }

    /// The set with member `i` for each bit `i` of a mask.
    #[inline]
    pub const fn from_bits(mask: usize) -> Self {
        Self(mask)
    }

    /// The mask. A vector or a slice can also be indexed by the set itself.
    #[inline]
    pub const fn bits(self) -> usize {
        self.0
    }

    /// This set and one more member.
    #[inline]
    #[must_use]
    pub const fn with(self, member: usize) -> Self {
        assert!(member < usize::BITS as usize, "too large for a BitSet");
        Self(self.0 | 1 << member)
    }

    /// This set but for one number, which need not be a member.
    #[inline]
    #[must_use]
    pub const fn without(self, member: usize) -> Self {
        self.minus(Self::EMPTY.with(member))
    }

    /// Adds a member, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, member: usize) -> bool {
        let was_absent = !self.contains(member);
        *self = self.with(member);
        was_absent
    }

    /// Takes a number out, and tells whether it was a member.
    #[inline]
    pub fn remove(&mut self, member: usize) -> bool {
        let was_present = self.contains(member);
        *self = self.without(member);
        was_present
    }

    /// Takes every member out.
    pub fn clear(&mut self) {
        *self = Self::EMPTY;
    }

    /// The members that `other` lacks: `-`, for constants.
    #[inline]
    #[must_use]
    pub const fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Whether `member` is in the set.
    #[inline]
    pub const fn contains(self, member: usize) -> bool {
        self.is_superset(Self::EMPTY.with(member))
    }

    /// Whether every member is in `other`.
    #[inline]
    pub const fn is_subset(self, other: Self) -> bool {
        other.is_superset(self)
    }

    /// Whether every member of `other` is in the set.
    #[inline]
    pub const fn is_superset(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// Whether no member is in `other`.
    #[inline]
    pub const fn is_disjoint(self, other: Self) -> bool {
        self.0 & other.0 == 0
    }

    /// How many members it has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has no member.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its lowest member.
    #[inline]
    pub fn lowest(self) -> Option<usize> {
        (!self.is_empty()).then_some(self.0.trailing_zeros() as usize)
    }

    /// Its highest member.
    #[inline]
    pub fn highest(self) -> Option<usize> {
        Some(self.0.checked_ilog2()? as usize)
    }

    /// The members, lowest first. A `for` loop takes the set itself.
    #[inline]
    pub fn iter(self) -> Members {
        Members(self)
    }
}

impl<const N: usize> From<[usize; N]> for BitSet {
    fn from(members: [usize; N]) -> Self {
        Self::of(&members)
    }
}

impl FromIterator<usize> for BitSet {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl Extend<usize> for BitSet {
    fn extend<I: IntoIterator<Item = usize>>(&mut self, members: I) {
        *self = members.into_iter().fold(*self, Self::with);
    }
}

impl Debug for BitSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl Binary for BitSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Binary::fmt(&self.0, f)
    }
}

/// The members of a [`BitSet`], lowest first, in O(1) each.
#[derive(Clone, Debug)]
pub struct Members(BitSet);

impl Iterator for Members {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let lowest = self.0.lowest()?;
        self.0 = BitSet(self.0.bits() & (self.0.bits() - 1));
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
