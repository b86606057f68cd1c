//! The SplitMix64 generator. Tested against its published first outputs, and for even spread.

use crate::AnyRange;
use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::ops::Bound;

/// 2^64 over the golden ratio, and the multipliers that mix the bits.
const STEP: u64 = 0x9E37_79B9_7F4A_7C15;
const MIXERS: [u64; 2] = [0xBF58_476D_1CE4_E5B9, 0x94D0_49BB_1331_11EB];

/// A small and fast source of random numbers. It is not for secrets.
///
/// The `judge::Random` of a stress test's generator has methods of the same names, but draws other
/// numbers from the same seed. Its `new` takes a seed, and its `float` takes two ends.
#[doc(alias = "Rng")]
#[derive(Clone, Debug)]
pub struct Random {
    state: u64,
}

impl Random {
    /// A generator that is seeded by the system, differently each time. O(1).
    pub fn new() -> Self {
        Self::with_seed(RandomState::new().hash_one(()))
    }

    /// A generator that gives the same numbers for the same seed. O(1).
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

    /// An integer from `a..b` or `a..=b`, each as likely. O(1) on average.
    ///
    /// # Panics
    /// If the range is empty, has an open end, holds over 2^64 numbers, or has an end that does not
    /// fit an `i128`, as a `u128` from 2^127 does not.
    #[track_caller]
    pub fn range<T: Clone + TryInto<i128> + TryFrom<i128>>(
        &mut self,
        range: impl AnyRange<T>,
    ) -> T {
        let included = |end: Bound<&T>, inward: i128| match end {
            Bound::Included(end) => end.clone().try_into().ok(),
            Bound::Excluded(end) => end.clone().try_into().ok()?.checked_add(inward),
            Bound::Unbounded => None,
        };
        let mut draw = || {
            let (first, last) =
                (included(range.start_bound(), 1)?, included(range.end_bound(), -1)?);
            let offset = match u64::try_from(last.checked_sub(first)?).ok()? {
                u64::MAX => self.bits(),
                widest => self.below(widest + 1),
            };
            T::try_from(first + i128::from(offset)).ok()
        };
        draw().expect("the range is empty, open-ended, wider than 64 bits or beyond i128")
    }

    /// A float from `a..b` or `a..=b`, in steps of 2^-53 of the way. `a..a` gives `a`. O(1) on average.
    ///
    /// # Panics
    /// If the range runs backward, leaves out its start, or has an end that is open, infinite
    /// or NaN.
    #[track_caller]
    pub fn float_in(&mut self, range: impl AnyRange<f64>) -> f64 {
        use Bound::{Excluded, Included};
        let (Included(&low), Included(&high) | Excluded(&high)) =
            (range.start_bound(), range.end_bound())
        else {
            panic!("the range is open-ended");
        };
        assert!(low.is_finite() && high.is_finite(), "an end of the range is NaN or infinite");
        assert!(low <= high, "the range is empty, as it runs backward");
        // A width that overflows is measured in twos.
        let unit = if (high - low).is_finite() { 1.0 } else { 2.0 };
        loop {
            let number = (low / unit + (high / unit - low / unit) * self.float()) * unit;
            // Rounding may reach an end that is left out.
            if range.contains(&number) || low == high {
                return number;
            }
        }
    }

    /// `true` or `false`. O(1).
    pub fn bool(&mut self) -> bool {
        self.below(2) == 1
    }

    /// One of the items, each as likely. O(1) on average.
    ///
    /// # Panics
    /// If there are none.
    #[track_caller]
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.range(0..items.len())].clone()
    }

    /// A vector with a length in `lengths`; for an exact length, give `n..=n`.
    ///
    /// # Panics
    /// If `lengths` is empty or has an open end.
    #[track_caller]
    pub fn vec<T>(
        &mut self,
        lengths: impl AnyRange<usize>,
        mut item: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        (0..self.range(lengths)).map(|_| item(self)).collect()
    }

    /// A string over `alphabet`, with a length in `lengths`.
    ///
    /// # Panics
    /// If `lengths` is empty or has an open end, or a letter is needed and there are none.
    #[track_caller]
    pub fn string(&mut self, lengths: impl AnyRange<usize>, alphabet: &str) -> String {
        let letters = Vec::from_iter(alphabet.chars());
        String::from_iter(self.vec(lengths, |random| random.pick(&letters)))
    }

    /// The items in a random order. O(n).
    pub fn permutation<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        self.shuffle(&mut items);
        items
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
