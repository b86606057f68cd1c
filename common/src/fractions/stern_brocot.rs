//! Searches among fractions, down the Stern-Brocot tree. Tested against listing every fraction.

use super::Fraction;
use crate::searching::last_true;

/// The last fraction that fails a test which fails and then holds, and the first that passes it. Each
/// is `None` if there is no such fraction. O(log of the larger limit) tests.
///
/// The search is among the fractions whose numerator is within `±numerator_limit` and whose
/// denominator is at most `denominator_limit`, and no other is tested. Nor is a negative one, if 0
/// fails. Either limit may be `i64::MAX`.
///
/// # Panics
/// If the numerator's limit is negative, or the denominator's is below 1.
///
/// ```
/// # use common::fractions::*;
/// let around_root = fraction_search(100, 10, |fraction| fraction * fraction >= Fraction::from(2));
/// assert_eq!(around_root, (Some(Fraction::new(7, 5)), Some(Fraction::new(10, 7))));
/// ```
#[doc(alias = "SternBrocot")]
#[track_caller]
pub fn fraction_search(
    numerator_limit: i64,
    denominator_limit: i64,
    mut holds: impl FnMut(Fraction) -> bool,
) -> (Option<Fraction>, Option<Fraction>) {
    assert!(numerator_limit >= 0, "the numerator's limit must not be negative");
    assert!(denominator_limit > 0, "the denominator's limit must be at least 1");
    // So many mediants from one end towards the other, if that is within the limits.
    let moved = |from: Fraction, towards: Fraction, steps: i64| {
        let part = |own: i64, others: i64, limit: i64| {
            let part = others.checked_mul(steps)?.checked_add(own)?;
            (-limit..=limit).contains(&part).then_some(part)
        };
        Some(Fraction {
            numerator: part(from.numerator, towards.numerator, numerator_limit)?,
            denominator: part(from.denominator, towards.denominator, denominator_limit)?,
        })
    };
    // The first end fails and the second passes. They start as 0 and an infinity, which is ±1/0.
    let (zero, infinity) = (Fraction::whole(0), |numerator| Fraction { numerator, denominator: 0 });
    let mut ends = if holds(zero) { [infinity(-1), zero] } else { [zero, infinity(1)] };
    // No fraction between the ends has a smaller part than their mediant has.
    let mut side = 0;
    while moved(ends[0], ends[1], 1).is_some() {
        let after = |steps| moved(ends[side], ends[1 - side], steps);
        let stays = |steps| after(steps).is_some_and(|end| holds(end) == (side == 1));
        if let Some(end) = last_true(1.., stays).and_then(after) {
            ends[side] = end;
        }
        side = 1 - side;
    }
    let [failing, passing] = ends.map(|end| (end.denominator > 0).then_some(end));
    (failing, passing)
}

/// The nearest fraction to the target whose denominator is at most the limit, or the lesser of two
/// that are as near. O(log of the target's larger part).
///
/// # Panics
/// If the limit is below 1.
#[doc(alias = "limit_denominator")]
#[inline]
#[track_caller]
pub fn best_fraction(target: Fraction, denominator_limit: i64) -> Fraction {
    if target.denominator <= denominator_limit {
        return target;
    }
    // How far a fraction is above the target, times both their denominators.
    let excess = |fraction: Fraction| {
        i128::from(fraction.numerator) * i128::from(target.denominator)
            - i128::from(target.numerator) * i128::from(fraction.denominator)
    };
    let around = fraction_search(i64::MAX, denominator_limit, |fraction| excess(fraction) > 0);
    let (below, above) = around.0.zip(around.1).expect("an integer lies on each side");
    // These two products add up to the target's denominator, so they fit.
    if -excess(below) * i128::from(above.denominator)
        <= excess(above) * i128::from(below.denominator)
    {
        below
    } else {
        above
    }
}
