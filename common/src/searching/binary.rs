//! Binary search on the answer. Tested against a linear search, over whole types.

use crate::numbers::Integer;
use std::ops::Range;

/// The first number in the range that passes a test which fails and then holds. O(log n) tests.
///
/// ```
/// # use common::searching::*;
/// assert_eq!(first_true(0..100, |n| n * n >= 50), Some(8));
/// ```
pub fn first_true<T: Integer>(range: Range<T>, mut holds: impl FnMut(T) -> bool) -> Option<T> {
    let (mut low, mut high) = (range.start, range.end);
    while low < high {
        let middle = low.halfway_to(high);
        if holds(middle) {
            high = middle;
        } else {
            low = middle + T::from(true);
        }
    }
    (low < range.end).then_some(low)
}

/// The last number in the range that passes a test which holds and then fails. O(log n) tests.
pub fn last_true<T: Integer>(range: Range<T>, mut holds: impl FnMut(T) -> bool) -> Option<T> {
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
/// most 64 tests, however wide the range.
///
/// # Panics
/// If an end is NaN.
pub fn first_true_float(range: Range<f64>, mut holds: impl FnMut(f64) -> bool) -> Option<f64> {
    assert!(!range.start.is_nan() && !range.end.is_nan(), "an end of the range is NaN");
    // A float's bits, as a magnitude with its sign, are in the order of the floats.
    let rank = |float: f64| float.abs().to_bits() as i64 * if float < 0.0 { -1 } else { 1 };
    let float = |rank: i64| f64::from_bits(rank.unsigned_abs()).copysign(rank as f64);
    first_true(rank(range.start)..rank(range.end), |rank| holds(float(rank))).map(float)
}
