//! Binary search on the answer. Tested against a linear search, over whole types.

use crate::numbers::Integer;
use crate::AnyRange;
use std::ops::Bound;

/// The first number in the range that passes a test which fails and then holds. O(log n) tests.
///
/// If the range has a start and no end, the numbers that are tried grow by doubling. So the test
/// need cope with none above 1 or twice the answer, whichever is greater. A range that runs backward
/// has no answer.
///
/// ```
/// # use common::searching::*;
/// assert_eq!(first_true(0..=100, |n| n * n >= 50), Some(8));
/// assert_eq!(last_true(0_i64.., |n| n * n <= 50), Some(7));
/// ```
#[doc(alias = "binary_search", alias = "bisect")]
pub fn first_true<T: Integer>(
    range: impl AnyRange<T>,
    mut holds: impl FnMut(T) -> bool,
) -> Option<T> {
    let one = T::from(true);
    let limits = || T::LIMITS.expect("a range of this type needs both its ends");
    let mut low = match range.start_bound() {
        Bound::Included(&first) => first,
        Bound::Excluded(&before) => (before < limits().1).then(|| before + one)?,
        Bound::Unbounded => limits().0,
    };
    // The answer is in `low..high`, or else it is `high` if that belongs to the range and passes.
    let (mut high, includes_high) = match range.end_bound() {
        Bound::Included(&last) => (last, true),
        Bound::Excluded(&end) => (end, false),
        Bound::Unbounded => {
            let (mut high, greatest) = (low.max(one), limits().1);
            while high < greatest && !holds(high) {
                (low, high) = (high + one, high.times(one + one).unwrap_or(greatest));
            }
            (high, true)
        }
    };
    let end = high;
    while low < high {
        let middle = low.halfway_to(high);
        if holds(middle) {
            high = middle;
        } else {
            low = middle + one;
        }
    }
    (low < end || low == end && includes_high && holds(end)).then_some(low)
}

/// The last number in the range that passes a test which holds and then fails. O(log n) tests.
/// It tries the numbers that [`first_true`] would try to find the first that fails.
pub fn last_true<T: Integer>(
    range: impl AnyRange<T>,
    mut holds: impl FnMut(T) -> bool,
) -> Option<T> {
    let mut last = None;
    first_true(range, |number| {
        let passes = holds(number);
        if passes {
            last = Some(number);
        }
        !passes
    });
    last
}

/// The first float in the range that passes a test which fails and then holds, to the last bit. At
/// most 65 tests, however wide the range. An open end stands for the largest finite float.
///
/// # Panics
/// If an end is NaN.
#[doc(alias = "binary_search_float")]
pub fn first_true_float(
    range: impl AnyRange<f64>,
    mut holds: impl FnMut(f64) -> bool,
) -> Option<f64> {
    first_true(ranks(range), |rank| holds(float_of(rank))).map(float_of)
}

/// The last float in the range that passes a test which holds and then fails.
///
/// # Panics
/// If an end is NaN.
pub fn last_true_float(
    range: impl AnyRange<f64>,
    mut holds: impl FnMut(f64) -> bool,
) -> Option<f64> {
    last_true(ranks(range), |rank| holds(float_of(rank))).map(float_of)
}

/// A float's bits, as a magnitude with its sign, are in the order of the floats.
fn ranks(range: impl AnyRange<f64>) -> (Bound<i64>, Bound<i64>) {
    let rank = |float: f64| {
        assert!(!float.is_nan(), "an end of the range is NaN");
        float.abs().to_bits() as i64 * if float < 0.0 { -1 } else { 1 }
    };
    let ranked = |end: Bound<&f64>, furthest: f64| match end {
        Bound::Unbounded => Bound::Included(rank(furthest)),
        Bound::Included(&float) => Bound::Included(rank(float)),
        Bound::Excluded(&float) => Bound::Excluded(rank(float)),
    };
    (ranked(range.start_bound(), f64::MIN), ranked(range.end_bound(), f64::MAX))
}

fn float_of(rank: i64) -> f64 {
    f64::from_bits(rank.unsigned_abs()).copysign(rank as f64)
}
