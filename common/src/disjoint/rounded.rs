//! A sum of floats that keeps the small terms beside the large, and knows how far it may be off.

use crate::numbers::two_sum;
use std::ops::{Add, Sub};

/// A float that is neither whole nor a short decimal is taken to have been rounded up to so many times.
const ROUNDINGS: f64 = 4.0;
/// A decimal is short if its digits times the type's `EPSILON` are below this: 12 digits for an `f64`.
const SHORT: f64 = 1.0 / 4096.0;
const MOST_PLACES: i32 = 15;

#[derive(Clone, Copy, Default)]
pub struct Rounded {
    high: f64,
    /// What the additions to `high` lost.
    low: f64,
    slack: f64,
}

impl Rounded {
    /// For a value of a type with this `EPSILON`. A whole number or a short decimal is taken to be exact.
    pub fn new(value: f64, epsilon: f64) -> Self {
        for places in 0..=MOST_PLACES {
            let scale = 10_f64.powi(places);
            let digits = (value * scale).round();
            let miss = value.mul_add(-scale, digits);
            let precision = epsilon * digits.abs();
            if miss == 0.0 && places == 0 || precision < SHORT && miss.abs() <= precision / 2.0 {
                let low = miss / scale;
                return Self { high: value, low, slack: f64::EPSILON * low.abs() };
            }
        }
        Self { high: value, low: 0.0, slack: ROUNDINGS * epsilon * value.abs() }
    }

    pub fn value(self) -> f64 {
        assert!(self.high.is_finite(), "a difference is infinite, or overflows a float");
        self.high + self.low
    }

    /// The value, even if it has overflowed.
    #[cfg(feature = "views")]
    #[inline]
    pub fn unchecked_value(self) -> f64 {
        if self.high.is_finite() {
            self.high + self.low
        } else {
            self.high
        }
    }

    /// Whether rounding explains all that sets it apart from a value of a type with this `EPSILON`.
    pub fn may_equal(self, value: f64, epsilon: f64) -> bool {
        let gap = self - Self::new(value, epsilon);
        gap.value().abs() <= gap.slack + epsilon / 2.0 * value.abs()
    }
}

impl Add for Rounded {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let [lost, high] = two_sum(self.high, other.high);
        let rounding = f64::EPSILON * (self.low.abs() + other.low.abs() + lost.abs());
        Self { high, low: self.low + other.low + lost, slack: self.slack + other.slack + rounding }
    }
}

impl Sub for Rounded {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + Self { high: -other.high, low: -other.low, slack: other.slack }
    }
}
