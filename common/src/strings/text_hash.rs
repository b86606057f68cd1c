//! Polynomial hashes that join. Tested against comparing slices, and against `SubstringHashes`.

use super::hashes::{digit_of, hash_base, product, reduced, SubstringHashes};
use crate::any_range::{within, AnyRange};

/// The hash of a text, from which that of two texts joined follows. It has the random base of
/// [`SubstringHashes`], so it means nothing in another run, and two different texts of up to n items
/// collide with a chance of n in 2^61. That n is the whole length, which repeated joining can make too
/// great. Hashes can be sorted, but their order is not that of their texts.
#[doc(alias = "HashMonoid")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TextHash {
    value: u64,
    /// The base to the power of the length.
    power: u64,
}

impl TextHash {
    /// The hash of the empty text, which is the identity of `join`.
    pub const EMPTY: Self = Self { value: 0, power: 1 };

    /// The hash of a text of bytes, characters or other items of up to 32 bits. O(n).
    pub fn new<T: Copy + Into<u32>>(text: &(impl AsRef<[T]> + ?Sized)) -> Self {
        text.as_ref().iter().fold(Self::EMPTY, |hash, &item| hash.join(Self::of_item(item)))
    }

    /// The hash of a text of one item. O(1).
    pub fn of_item(item: impl Into<u32>) -> Self {
        Self { value: digit_of(item), power: hash_base() }
    }

    /// The hash of a range of a text that has been hashed. O(1).
    ///
    /// # Panics
    /// If the range runs backward or past the end.
    #[track_caller]
    pub fn of_range(hashes: &SubstringHashes, range: impl AnyRange<usize>) -> Self {
        let range = within(range, hashes.prefixes.len() - 1);
        Self { power: hashes.prefixes[range.len()].1, value: hashes.hash(range) }
    }

    /// The hash of this text followed by another. O(1).
    #[doc(alias = "concat")]
    #[inline]
    #[must_use]
    pub fn join(self, after: Self) -> Self {
        Self {
            value: reduced(product(self.value, after.power) + after.value),
            power: product(self.power, after.power),
        }
    }

    /// The number that [`SubstringHashes::hash`] gives for the same text. O(1).
    #[inline]
    pub fn value(self) -> u64 {
        self.value
    }
}

impl Default for TextHash {
    #[inline]
    fn default() -> Self {
        Self::EMPTY
    }
}
