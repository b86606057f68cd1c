//! Exact sums and products of floats, by Shewchuk's expansions. Tested through the lines that use
//! them, against big integers.

use crate::numbers::two_sum;

/// Few expansions have more parts than this.
const USUAL_PARTS: usize = 8;

/// A number as a sum of floats whose bits do not overlap, the smallest first. It is exact unless a
/// product overflows or underflows. A slice of floats stands for their sum.
#[derive(Clone)]
pub(super) struct Expansion(pub(super) Vec<f64>);

impl Expansion {
    #[inline]
    pub(super) fn zero() -> Self {
        Self(Vec::with_capacity(USUAL_PARTS))
    }

    /// The cross product of two vectors.
    #[inline]
    pub(super) fn cross(one: [&[f64]; 2], other: [&[f64]; 2]) -> Self {
        let mut cross = Self::zero();
        cross.add_product(1.0, one[0], other[1]);
        cross.add_product(-1.0, one[1], other[0]);
        cross
    }

    #[inline]
    pub(super) fn add(&mut self, mut carry: f64) {
        if carry == 0.0 {
            return;
        }
        self.0.retain_mut(|part| {
            [*part, carry] = two_sum(carry, *part);
            *part != 0.0
        });
        self.0.push(carry);
    }

    /// Adds a product times a sign, which is 1 or -1.
    #[inline]
    pub(super) fn add_product(&mut self, sign: f64, one: &[f64], other: &[f64]) {
        for &left in one {
            for &right in other {
                let product = left * right;
                if product != 0.0 {
                    self.add(sign * left.mul_add(right, -product));
                    self.add(sign * product);
                }
            }
        }
    }

    /// Its value to the last place or so, with the right sign.
    #[inline]
    pub(super) fn rounded(&self) -> f64 {
        self.0.iter().fold(0.0, |sum, part| sum + part)
    }

    /// The quotient, which is exact if a float holds it.
    #[inline]
    pub(super) fn over(mut self, divisor: &Self) -> f64 {
        let quotient = self.rounded() / divisor.rounded();
        self.add_product(-1.0, &divisor.0, &[quotient]);
        quotient + self.rounded() / divisor.rounded()
    }
}
