//! Polynomial hashes modulo the prime 2^61 - 1. Tested against comparing slices, and on the
//! Thue-Morse strings that break hashes modulo 2^64.

use crate::any_range::{within, AnyRange};
use crate::chance::Random;
use std::sync::OnceLock;

const MODULUS_BITS: u32 = 61;
const MODULUS: u64 = (1 << MODULUS_BITS) - 1;

/// The hash of any range of a text. The base is drawn once in each run, so hashes of different texts
/// can be compared, and no input can be prepared against it: two different ranges of up to n items
/// collide with a chance of n in 2^61. A hash is below 2^61 - 1, and means nothing in another run.
#[doc(alias = "RollingHash")]
#[derive(Clone)]
pub struct SubstringHashes {
    /// The hash of the first so many items, and the base to that power.
    pub(super) prefixes: Vec<(u64, u64)>,
}

impl SubstringHashes {
    /// The hashes of a text of bytes, characters or other items of up to 32 bits. O(n).
    pub fn new<T: Copy + Into<u32>>(text: &(impl AsRef<[T]> + ?Sized)) -> Self {
        let (base, mut prefixes) = (hash_base(), vec![(0, 1)]);
        for (index, &item) in text.as_ref().iter().enumerate() {
            let (hash, power) = prefixes[index];
            prefixes.push((reduced(product(hash, base) + digit_of(item)), product(power, base)));
        }
        Self { prefixes }
    }

    /// The hash of a range. O(1).
    ///
    /// # Panics
    /// If the range runs backward or past the end.
    #[inline]
    pub fn hash(&self, range: impl AnyRange<usize>) -> u64 {
        let range = within(range, self.prefixes.len() - 1);
        let before = product(self.prefixes[range.start].0, self.prefixes[range.len()].1);
        reduced(self.prefixes[range.end].0 + MODULUS - before)
    }
}

/// The base of every hash, drawn once in a run.
#[inline]
pub(super) fn hash_base() -> u64 {
    static BASE: OnceLock<u64> = OnceLock::new();
    *BASE.get_or_init(|| Random::new().below(MODULUS))
}

/// An item's digit in a hash. It is never 0, or a text would hash as it does with zeros before it.
pub(super) fn digit_of(item: impl Into<u32>) -> u64 {
    u64::from(item.into()) + 1
}

/// The modular product. As 2^61 is 1, its high bits just add to its low ones.
#[inline]
pub(super) fn product(one: u64, other: u64) -> u64 {
    let product = u128::from(one) * u128::from(other);
    reduced((product >> MODULUS_BITS) as u64 + (product as u64 & MODULUS))
}

/// The residue of a number below twice the modulus.
#[inline]
pub(super) fn reduced(number: u64) -> u64 {
    number.checked_sub(MODULUS).unwrap_or(number)
}
