//! Signed integers of any size. Tested against `i128`, and beyond it against remainders by primes.

use super::{magnitude, BASE};
use std::cmp::Ordering;

/// An integer of any size, made by `from`, `parse` or a scanner. The five operators take values,
/// references or primitive integers, and round as Rust's integers do. For n and m digits, `+`, `-`,
/// comparing, reading and printing take O(n + m). `*`, `/` and `%` take O((n + m) log(n + m)), or
/// O(n m) if your problem asks for the feature `small`.
///
/// # Panics
/// On division by zero, or on a product both of whose factors have over 50 million digits.
#[doc(alias = "BigInteger")]
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct BigInt {
    /// False for zero.
    pub(super) is_negative: bool,
    pub(super) limbs: Vec<u32>,
}

impl BigInt {
    pub(super) fn of_limbs(is_negative: bool, limbs: Vec<u32>) -> Self {
        Self { is_negative: is_negative && !limbs.is_empty(), limbs }
    }

    /// The number to a power. O(n log n) for a result of n digits.
    pub fn pow(&self, exponent: u32) -> Self {
        let mut power = Self::from(1);
        for bit in (0..u32::BITS - exponent.leading_zeros()).rev() {
            power = &power * &power;
            if exponent >> bit & 1 == 1 {
                power *= self;
            }
        }
        power
    }

    /// The absolute value. O(n).
    pub fn abs(&self) -> Self {
        Self::of_limbs(false, self.limbs.clone())
    }

    /// Whether it is zero. O(1).
    pub fn is_zero(&self) -> bool {
        self.limbs.is_empty()
    }

    /// -1, 0 or 1, as it is negative, zero or positive. O(1).
    pub fn signum(&self) -> i32 {
        i32::from(!self.limbs.is_empty()) - 2 * i32::from(self.is_negative)
    }

    /// The sum with a number that is given as its sign and its limbs.
    pub(super) fn plus(&self, is_negative: bool, limbs: &[u32]) -> Self {
        if self.is_negative == is_negative {
            Self::of_limbs(is_negative, magnitude::add(&self.limbs, limbs))
        } else if magnitude::compare(&self.limbs, limbs).is_ge() {
            Self::of_limbs(self.is_negative, magnitude::subtract(&self.limbs, limbs))
        } else {
            Self::of_limbs(is_negative, magnitude::subtract(limbs, &self.limbs))
        }
    }

    pub(super) fn from_magnitude(is_negative: bool, mut magnitude: u128) -> Self {
        let mut limbs = Vec::new();
        while magnitude > 0 {
            limbs.push((magnitude % u128::from(BASE)) as u32);
            magnitude /= u128::from(BASE);
        }
        Self::of_limbs(is_negative, limbs)
    }
}

impl Ord for BigInt {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_size = magnitude::compare(&self.limbs, &other.limbs);
        other.is_negative.cmp(&self.is_negative).then(if self.is_negative {
            by_size.reverse()
        } else {
            by_size
        })
    }
}

impl PartialOrd for BigInt {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
