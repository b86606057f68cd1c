//! The quotients of a number, a run of divisors at a time. Tested against dividing by every number.

use crate::numbers::Integer;
use std::ops::RangeInclusive;

/// Each longest range of divisors in `1..=number` that share `number / divisor`, with that quotient.
/// The divisors rise and the quotients fall, and a number below 1 has none. There are at most
/// `2 sqrt(number)` ranges, in O(1) each.
#[doc(alias = "quotient_ranges", alias = "floor_blocks")]
pub fn equal_quotients<T: Integer>(
    number: T,
) -> impl Iterator<Item = (RangeInclusive<T>, T)> + Clone {
    let mut last = T::default();
    std::iter::from_fn(move || {
        if last >= number {
            return None;
        }
        let first = last + T::from(true);
        let quotient = number / first;
        // Below the root each divisor has a quotient of its own, which saves a division.
        last = if first < quotient { first } else { number / quotient };
        Some((first..=last, quotient))
    })
}
