//! A sum of floats that keeps the small terms beside the large, and knows how far it may be off.

use std::ops::{Add, Sub};

/// A float that is not whole is taken to have been rounded up to so many times.
const ROUNDINGS: f64 = 4.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Rounded {
    high: f64,
    /// What the additions to `high` lost.
    low: f64,
    slack: f64,
}

impl Rounded {
    /// For a value of a type with this `EPSILON`. A whole number is taken to be exact.
    pub fn new(value: f64, epsilon: f64) -> Self {
        let slack = if value.fract() == 0.0 { 0.0 } else { ROUNDINGS * epsilon * value.abs() };
        Self { high: value, low: 0.0, slack }
    }

    pub fn value(self) -> f64 {
        assert!(self.high.is_finite(), "a difference is infinite, or overflows a float");
        self.high + self.low
    }

    /// Whether rounding explains all that sets it apart from a value of a type with this `EPSILON`.
    pub fn may_equal(self, value: f64, epsilon: f64) -> bool {
        let gap = self - Self::new(value, epsilon);
        gap.value().abs() <= gap.slack + epsilon / 2.0 * value.abs()
    }
}

impl Add for Rounded {
    type Output = Self;

    /// Knuth's two-sum.
    fn add(self, other: Self) -> Self {
        let high = self.high + other.high;
        let taken = high - self.high;
        let lost = (self.high - (high - taken)) + (other.high - taken);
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
