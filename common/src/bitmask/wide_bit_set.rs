//! A set of numbers below a bound that is known only at run time. Tested against a `Vec<bool>`.

use std::fmt::{self, Debug};
use std::ops::{Not, ShlAssign, ShrAssign};

const WORD: usize = u64::BITS as usize;

/// A set of numbers below its capacity, n. The operators `&`, `|`, `^` and `-` take another set,
/// and `<<` and `>>` add to or subtract from every member, dropping those that leave the range.
/// Each has its assigning form, and `!` gives the other numbers below n. All take O(n / 64).
///
/// # Panics
/// On a member that is not below the capacity, or on two sets of different capacities.
///
/// ```
/// # use common::bitmask::*;
/// let mut sums = WideBitSet::new(10);
/// sums.insert(0);
/// for weight in [2, 7, 3] {
///     sums.add_shifted(weight);
/// }
/// sums >>= 3;
/// assert_eq!(Vec::from_iter(sums.iter()), [0, 2, 4, 6]);
/// ```
#[doc(alias = "Bitset", alias = "FixedBitSet")]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct WideBitSet {
    /// The bits from the capacity on are zero.
    words: Vec<u64>,
    capacity: usize,
}

impl WideBitSet {
    /// The empty set. O(n / 64).
    pub fn new(capacity: usize) -> Self {
        Self { words: vec![0; capacity.div_ceil(WORD)], capacity }
    }

    /// The numbers below `capacity` that pass a test. O(n).
    pub fn from_fn(capacity: usize, mut is_member: impl FnMut(usize) -> bool) -> Self {
        let mut set = Self::new(capacity);
        for number in 0..capacity {
            set.words[number / WORD] |= u64::from(is_member(number)) << (number % WORD);
        }
        set
    }

    /// Adds a member. O(1).
    #[inline]
    pub fn insert(&mut self, member: usize) {
        let (word, bit) = self.place(member);
        self.words[word] |= bit;
    }

    /// Takes a number out, if it is in. O(1).
    #[inline]
    pub fn remove(&mut self, member: usize) {
        let (word, bit) = self.place(member);
        self.words[word] &= !bit;
    }

    /// Whether a number is a member. One past the capacity is not. O(1).
    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        self.words.get(number / WORD).is_some_and(|word| word >> (number % WORD) & 1 == 1)
    }

    /// How many members it has. O(n / 64).
    pub fn len(&self) -> usize {
        // Three words are first added bit by bit, which leaves two to count: the ones and the twos.
        let count = |word: u64| word.count_ones() as usize;
        let (first, rest) = self.words.split_at(self.words.len() / 3);
        let (second, rest) = rest.split_at(first.len());
        let thirds = first.iter().zip(second).zip(rest);
        let most: usize =
            thirds.map(|((a, b), c)| count(a ^ b ^ c) + 2 * count(a & b | (a ^ b) & c)).sum();
        most + rest[first.len()..].iter().map(|&word| count(word)).sum::<usize>()
    }

    /// Whether it has no member. O(n / 64).
    pub fn is_empty(&self) -> bool {
        self.lowest().is_none()
    }

    /// Its lowest member, as for a pivot. O(n / 64).
    pub fn lowest(&self) -> Option<usize> {
        self.iter().next()
    }

    /// Its highest member. O(n / 64).
    pub fn highest(&self) -> Option<usize> {
        let index = self.words.iter().rposition(|&word| word != 0)?;
        Some(index * WORD + self.words[index].ilog2() as usize)
    }

    /// The number that all members are below. O(1).
    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// Takes every member out. O(n / 64).
    pub fn clear(&mut self) {
        self.words.fill(0);
    }

    /// The members, lowest first. O(n / 64) in all, and O(1) for each.
    #[inline]
    pub fn iter(&self) -> WideMembers<'_> {
        WideMembers { words: self.words.iter().enumerate(), start: 0, bits: 0 }
    }

    /// Whether every member is in `other`. O(n / 64).
    pub fn is_subset(&self, other: &Self) -> bool {
        (self - other).is_empty()
    }

    /// Whether every member of `other` is in it. O(n / 64).
    pub fn is_superset(&self, other: &Self) -> bool {
        other.is_subset(self)
    }

    /// Whether no member is in `other`. O(n / 64).
    pub fn is_disjoint(&self, other: &Self) -> bool {
        (self & other).is_empty()
    }

    /// `self |= self << amount` with no copy: a knapsack's step. O(n / 64).
    pub fn add_shifted(&mut self, amount: usize) {
        self.shift_up(amount, |old, shifted| old | shifted);
    }

    /// Makes each word from itself and the word that a shift brings there, from the top down.
    fn shift_up(&mut self, amount: usize, combine: impl Fn(u64, u64) -> u64) {
        let (skipped, bits, words) = (amount / WORD, amount % WORD, &mut self.words[..]);
        for index in (skipped.saturating_add(1)..words.len()).rev() {
            let carried = words[index - skipped - 1] >> 1 >> (WORD - 1 - bits);
            words[index] = combine(words[index], words[index - skipped] << bits | carried);
        }
        if skipped < words.len() {
            words[skipped] = combine(words[skipped], words[0] << bits);
        }
        for word in words.iter_mut().take(skipped) {
            *word = combine(*word, 0);
        }
        self.drop_past_capacity();
    }

    fn drop_past_capacity(&mut self) {
        if let Some(last) = self.words.last_mut() {
            *last &= u64::MAX >> (self.capacity.wrapping_neg() % WORD);
        }
    }

    #[inline]
    fn place(&self, member: usize) -> (usize, u64) {
        assert!(member < self.capacity, "too large for this WideBitSet");
        (member / WORD, 1 << (member % WORD))
    }

    #[inline]
    pub(super) fn combine(&mut self, other: &Self, operate: impl Fn(u64, u64) -> u64) {
        assert_eq!(self.capacity, other.capacity, "the sets differ in capacity");
        for (ours, &theirs) in self.words.iter_mut().zip(&other.words) {
            *ours = operate(*ours, theirs);
        }
    }
}

impl Not for WideBitSet {
    type Output = Self;

    fn not(mut self) -> Self {
        for word in &mut self.words {
            *word = !*word;
        }
        self.drop_past_capacity();
        self
    }
}

impl ShlAssign<usize> for WideBitSet {
    fn shl_assign(&mut self, amount: usize) {
        self.shift_up(amount, |_, shifted| shifted);
    }
}

impl ShrAssign<usize> for WideBitSet {
    fn shr_assign(&mut self, amount: usize) {
        let (skipped, bits) = (amount / WORD, amount % WORD);
        for index in 0..self.words.len() {
            let word =
                |offset: usize| self.words.get(index + skipped + offset).copied().unwrap_or(0);
            self.words[index] = word(0) >> bits | word(1) << 1 << (WORD - 1 - bits);
        }
    }
}

impl Extend<usize> for WideBitSet {
    fn extend<I: IntoIterator<Item = usize>>(&mut self, members: I) {
        for member in members {
            self.insert(member);
        }
    }
}

impl Debug for WideBitSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// The members of a [`WideBitSet`], lowest first.
#[derive(Clone)]
pub struct WideMembers<'a> {
    words: std::iter::Enumerate<std::slice::Iter<'a, u64>>,
    /// The number of the current word's first bit, and what is left of that word.
    start: usize,
    bits: u64,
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

/// The members that are left: `{1, 5}`.
#[cfg(feature = "views")]
impl Debug for WideMembers<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.clone()).finish()
    }
}
