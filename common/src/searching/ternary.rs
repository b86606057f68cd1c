//! The lowest point of a valley. Tested against trying every point.

use super::first_true;
use crate::numbers::Integer;
use crate::AnyRange;
use std::ops::{Bound, RangeInclusive};

/// Each round leaves two thirds, so these narrow a range by a factor of 1e35.
const MOST_ROUNDS: usize = 200;

/// The first number in the range at which `height` is least. The heights must fall strictly, and then
/// never fall again, as those of a convex function do. For the highest point, give `Reverse(height)`
/// or its negative. O(log n) calls, all within the range.
///
/// # Panics
/// If the range is empty, or a height is NaN.
///
/// ```
/// # use common::prelude::*;
/// assert_eq!(ternary_search(-100..=100, |x: i64| (x - 7).abs()), 7);
/// assert!((ternary_search_float(0.0..=9.0, |x| (x - 2.5).abs()) - 2.5).abs() < 1e-12);
/// ```
#[doc(alias = "argmin")]
#[track_caller]
pub fn ternary_search<T: Integer, H: PartialOrd>(
    range: impl AnyRange<T>,
    mut height: impl FnMut(T) -> H,
) -> T {
    let ends: (Bound<T>, Bound<T>) = (range.start_bound().cloned(), range.end_bound().cloned());
    let is_past_the_fall = |number: T| {
        if T::LIMITS.is_some_and(|(_, greatest)| number == greatest) {
            return true;
        }
        let next = number + T::from(true);
        !range.contains(&next) || !is_lower(height(next), height(number))
    };
    first_true(ends, is_past_the_fall).expect("the range is empty")
}

/// The same for floats, in at most 400 calls, which narrow the range by a factor of up to 1e35.
/// So its width should be under about 1e20. Where the valley is smooth, nearby heights round to the
/// same float: the least height is then found to about 15 digits, but its place only to about 7.
///
/// # Panics
/// If the range is empty, an end is not finite, or a height is NaN.
#[doc(alias = "golden_section_search")]
#[track_caller]
pub fn ternary_search_float<H: PartialOrd>(
    range: RangeInclusive<f64>,
    mut height: impl FnMut(f64) -> H,
) -> f64 {
    let (mut low, mut high) = range.into_inner();
    assert!(low <= high && low.is_finite() && high.is_finite(), "cannot search {low}..={high}");
    for _ in 0..MOST_ROUNDS {
        let third = high / 3.0 - low / 3.0;
        let (left, right) = (low + third, high - third);
        if left <= low || right >= high {
            break;
        }
        if is_lower(height(right), height(left)) {
            low = left;
        } else {
            high = right;
        }
    }
    low + (high / 2.0 - low / 2.0)
}

fn is_lower<H: PartialOrd>(one: H, other: H) -> bool {
    one.partial_cmp(&other).expect("a height is NaN").is_lt()
}
