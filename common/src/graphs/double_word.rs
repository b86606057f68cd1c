//! Double-word arithmetic, which keeps a small float that is added to a huge one. Tested through its
//! users, against integers.

use crate::numbers::Cost;
use std::ops::{Add, Sub};

/// The exact sum of two floats: the one nearest to it, and the rest. So they compare in that order.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(super) struct DoubleWord<F>(F, F);

impl<F: Cost + Sub<Output = F>> DoubleWord<F> {
    pub fn new(float: F) -> Self {
        Self(float, F::default())
    }

    pub fn rounded(self) -> F {
        self.0
    }

    /// Dekker's exact sum, as a step of Knuth's can overflow beside `MAX`. An infinite one has no rest.
    fn sum_of(one: F, other: F) -> Self {
        let sum = one + other;
        if !is_finite(sum) {
            return Self::new(sum);
        }
        let is_first_larger = (one > other) == (sum > F::default());
        let (larger, smaller) = if is_first_larger { (one, other) } else { (other, one) };
        Self(sum, smaller - (sum - larger))
    }
}

impl<F: Cost + Sub<Output = F>> Add for DoubleWord<F> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let Self(nearest, rest) = Self::sum_of(self.0, other.0);
        Self::sum_of(nearest, rest + (self.1 + other.1))
    }
}

impl<F: Cost + Sub<Output = F>> Sub for DoubleWord<F> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.add(Self(F::default() - other.0, F::default() - other.1))
    }
}

#[allow(clippy::eq_op)]
pub(super) fn is_finite<C: Cost + Sub<Output = C>>(cost: C) -> bool {
    cost - cost == C::default()
}
