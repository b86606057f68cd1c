//! A float as the decimal that it was most likely read from.

use crate::numbers::WHOLE_LIMIT;

/// A float that was rounded seldom has digits below this, and one from a statement seldom has more.
const SHORT_LIMIT: i64 = 1_000_000_000_000;

/// `digits` times 10 to the power of `exponent`.
#[derive(Clone, Copy)]
pub(super) struct Decimal {
    pub(super) digits: i64,
    pub(super) exponent: i32,
}

impl Decimal {
    /// The shortest decimal that rounds to a finite float.
    #[inline]
    pub(super) fn of(number: f64) -> Self {
        if number.abs() < WHOLE_LIMIT && number as i64 as f64 == number {
            return Self { digits: number as i64, exponent: 0 };
        }
        let text = format!("{number:e}");
        let (mantissa, exponent) = text.split_once('e').unwrap();
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        Self {
            digits: [whole, fraction].concat().parse().unwrap(),
            exponent: exponent.parse::<i32>().unwrap() - fraction.len() as i32,
        }
    }

    /// Whether it is whole or short, and so is taken to be just what was meant.
    #[inline]
    pub(super) fn is_exact(self) -> bool {
        self.exponent >= 0 || self.digits.abs() < SHORT_LIMIT
    }
}
