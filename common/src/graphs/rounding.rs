//! Whether a cycle of floats is negative by more than rounding, by a running error bound. Each weight
//! and each partial sum is off by at most half a unit in its last place.

use crate::numbers::costs::checked_sum;
use crate::numbers::{to_f64, Cost};

/// A sum of weights, with a bound on its rounding error.
#[derive(Clone, Copy, Default)]
pub(super) struct RoundedSum<W> {
    total: W,
    /// Zero unless the weights are built-in floats.
    error: f64,
}

impl<W: Cost> RoundedSum<W> {
    /// The sum with one more weight, or `None` if that overflows.
    pub fn plus(mut self, weight: W) -> Option<Self> {
        self.total = checked_sum(self.total, weight)?;
        for (number, epsilon) in [weight, self.total].into_iter().filter_map(to_f64) {
            self.error += number.abs() * epsilon;
        }
        Some(self)
    }

    /// Whether the sum is below zero by more than rounding explains.
    pub fn is_negative(self) -> bool {
        let is_rounding = to_f64(self.total).is_some_and(|(total, _)| total.abs() < self.error);
        self.total < W::default() && !is_rounding
    }
}
