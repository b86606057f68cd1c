//! The lowest point of a valley. Tested against trying every point.

use super::first_true;
use crate::numbers::{has_exact_order, Integer};
use crate::AnyRange;
use std::ops::{Bound, RangeInclusive};

/// Each round leaves two thirds, so these narrow a range by a factor of 1e35.
const ROUNDS: usize = 200;
/// A range that those rounds leave wider than this gets more.
const NARROW: f64 = 1e-15;
/// Rounding cannot make so many heights rise strictly and then fall strictly.
const HILL_SAMPLES: usize = 16;

/// The first number in the range at which `height` is least. The heights must fall strictly, and then
/// never fall again, as those of a convex function do. For the highest point, give `Reverse(height)`
/// or its negative. O(log n) calls, all within the range.
///
/// A flat stretch before the bottom can hide it from any search that skips a point, so the condition is
/// checked only in part, and only for heights that are built-in integers or their `Reverse`.
///
/// # Panics
/// If the range is empty, a height is NaN, or that check meets a height below the one that it found.
///
/// ```
/// # use common::prelude::*;
/// assert_eq!(ternary_search(-100..=100, |x: i64| (x - 7).abs()), 7);
/// assert!((ternary_search_float(0.0..=9.0, |x| (x - 2.5).abs()) - 2.5).abs() < 1e-12);
/// ```
#[doc(alias = "argmin")]
#[track_caller]
pub fn ternary_search<T: Integer, H: PartialOrd + 'static>(
    range: impl AnyRange<T>,
    mut height: impl FnMut(T) -> H,
) -> T {
    let ends: (Bound<T>, Bound<T>) = (range.start_bound().cloned(), range.end_bound().cloned());
    let mut lowest_seen = None;
    let is_past_the_fall = |number: T| {
        if T::LIMITS.is_some_and(|(_, greatest)| number == greatest) {
            return true;
        }
        let next = number + T::from(true);
        if !range.contains(&next) {
            return true;
        }
        let (there, here) = (height(next), height(number));
        let falls = is_lower(&there, &here);
        let lower = if falls { there } else { here };
        if lowest_seen.as_ref().map_or(true, |lowest| lower < *lowest) {
            lowest_seen = Some(lower);
        }
        !falls
    };
    let found = first_true(ends, is_past_the_fall).expect("the range is empty");
    if let Some(lowest_seen) = lowest_seen.filter(|_| has_exact_order::<H>()) {
        let bottom = height(found);
        assert!(
            bottom <= lowest_seen,
            "the heights are no valley: they are flat or rise before they fall"
        );
    }
    found
}

/// The float in the range at which `height` is least. The heights must fall strictly, and then never
/// fall again. It takes up to about 400 calls, and 12 more for each power of ten by which the range is
/// wider than 1e20. Where the valley is smooth, nearby heights round to the same float: the least
/// height is then found to about 15 digits, but its place only to about 7. Heights far from 0 may
/// overflow to infinity, if those at 0 do not.
///
/// # Panics
/// If the range is empty, an end is not finite, or a height is NaN; or if the search ends near an end,
/// and the heights at 16 even steps form a hill. Other shapes that are no valley go unnoticed.
#[doc(alias = "golden_section_search")]
#[track_caller]
pub fn ternary_search_float<H: PartialOrd>(
    range: RangeInclusive<f64>,
    mut height: impl FnMut(f64) -> H,
) -> f64 {
    let (start, end) = range.into_inner();
    assert!(start <= end && start.is_finite() && end.is_finite(), "cannot search {start}..={end}");
    let (mut low, mut high) = (start, end);
    for round in 0.. {
        let third = high / 3.0 - low / 3.0;
        let (left, right) = (low + third, high - third);
        if left <= low || right >= high || round >= ROUNDS && high - low <= NARROW {
            break;
        }
        let (at_right, at_left) = (height(right), height(left));
        // Two heights may tie as both have overflowed. One from nearer 0 then tells the way.
        let inner = high.min(0.0) - 1.0;
        if is_lower(&at_right, &at_left)
            || at_right == at_left && left < inner && height(inner) < at_left
        {
            low = left;
        } else {
            high = right;
        }
    }
    let found = low + (high / 2.0 - low / 2.0);
    let gaps = (HILL_SAMPLES + 1) as f64;
    let step = end / gaps - start / gaps;
    if found < start + step || found > end - step {
        let places = (1..=HILL_SAMPLES).map(|steps| step.mul_add(steps as f64, start).min(end));
        assert!(
            !is_hill(&Vec::from_iter(places.map(height))),
            "the heights are no valley; for the top of a hill, negate them"
        );
    }
    found
}

fn is_hill<H: PartialOrd>(heights: &[H]) -> bool {
    let rises = heights.windows(2).take_while(|pair| pair[0] < pair[1]).count();
    let falls = heights.windows(2).rev().take_while(|pair| pair[0] > pair[1]).count();
    // The two heights beside the top may tie.
    rises > 0 && falls > 0 && rises + falls + 2 >= heights.len()
}

fn is_lower<H: PartialOrd>(one: &H, other: &H) -> bool {
    one.partial_cmp(other).expect("a height is NaN").is_lt()
}
