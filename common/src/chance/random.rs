//! The SplitMix64 generator. Tested against its published first outputs, and for even spread.

use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::ops::Range;

/// 2^64 over the golden ratio, and the multipliers that mix the bits.
const STEP: u64 = 0x9E37_79B9_7F4A_7C15;
const MIXERS: [u64; 2] = [0xBF58_476D_1CE4_E5B9, 0x94D0_49BB_1331_11EB];

/// A small and fast source of random numbers. It is not for secrets.
///
/// ```
/// # use common::chance::*;
/// assert!((1..7).contains(&Random::new().range(1..7)));
/// ```
#[derive(Clone, Debug)]
pub struct Random {
    state: u64,
}

impl Random {
    /// One that is seeded by the system, differently each time. O(1).
    pub fn new() -> Self {
        Self::with_seed(RandomState::new().hash_one(()))
    }

    /// One that repeats itself. O(1).
    pub fn with_seed(seed: u64) -> Self {
        Self { state: seed }
    }

    /// 64 random bits. O(1).
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(STEP);
        let once = (self.state ^ self.state >> 30).wrapping_mul(MIXERS[0]);
        let twice = (once ^ once >> 27).wrapping_mul(MIXERS[1]);
        twice ^ twice >> 31
    }

    /// A number in `0..end`, each as likely. O(1) on average.
    ///
    /// # Panics
    /// If `end` is 0.
    #[inline]
    pub fn below(&mut self, end: u64) -> u64 {
        assert!(end > 0, "the range is empty");
        let mask = u64::MAX.checked_shr((end - 1).leading_zeros()).unwrap_or(0);
        loop {
            let number = self.bits() & mask;
            if number < end {
                return number;
            }
        }
    }

    /// An integer of up to 64 bits in the range, each as likely. O(1) on average.
    ///
    /// # Panics
    /// If the range is empty.
    pub fn range<T: TryInto<i128> + TryFrom<i128>>(&mut self, range: Range<T>) -> T {
        let draw = || {
            let (start, end): (i128, i128) =
                (range.start.try_into().ok()?, range.end.try_into().ok()?);
            let offset = self.below(end.checked_sub(start)?.try_into().ok()?);
            T::try_from(start + i128::from(offset)).ok()
        };
        draw().expect("the range is empty, or wider than 64 bits")
    }

    /// A float in `0.0..1.0`. O(1).
    #[inline]
    pub fn float(&mut self) -> f64 {
        (self.bits() >> (u64::BITS - f64::MANTISSA_DIGITS)) as f64
            / (1_u64 << f64::MANTISSA_DIGITS) as f64
    }

    /// Puts the items in a random order, each as likely. O(n).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.range(0..last + 1));
        }
    }
}

impl Default for Random {
    fn default() -> Self {
        Self::new()
    }
}
