//! Whether a cycle of floats is negative by more than rounding, by a running error bound. Each weight
//! and each partial sum is off by at most half a unit in its last place.

use crate::numbers::costs::checked_sum;
use crate::numbers::{is_float, Cost};

/// A sum of weights, with the scale of its error.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally<W> {
    total: W,
    /// The sums of the positive and of the negative floats that were met. Zero for other types.
    scales: [W; 2],
}

impl<W: Cost> Tally<W> {
    /// `None` if the sum wraps.
    pub fn plus(mut self, weight: W) -> Option<Self> {
        self.total = checked_sum(self.total, weight)?;
        if is_float::<W>() {
            for number in [weight, self.total] {
                let scale = &mut self.scales[usize::from(number < W::default())];
                *scale = *scale + number;
            }
        }
        Some(self)
    }

    pub fn is_negative(self) -> bool {
        let hides_total = |scale: W| {
            let margin = (scale + scale) + (scale + scale);
            let is_finite = margin + margin != margin;
            is_finite && margin + self.total == margin
        };
        self.total < W::default() && !self.scales.into_iter().any(hides_total)
    }
}
