//! The lowest point of a valley. Tested against trying every point.

use super::{first_true, last_true};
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
/// or its negative. O(log n) calls, all within the range. If that has no end, the numbers that are tried
/// grow by doubling.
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
    let one = T::from(true);
    let mut low = first_true(ends, |_| true).expect("the range is empty");
    let mut lowest_seen = None;
    // If the heights fall on the way to the number after `middle`, this gives a new `low`.
    let mut past_a_fall = |low: T, middle: T| {
        // Neighbours' heights may differ by less than their rounding, so floats are taken further apart.
        let left =
            if has_exact_order::<H>() { middle } else { low.halfway_to(middle).halfway_to(middle) };
        let (at_right, at_left) = (height(middle + one), height(left));
        let falls = is_lower(&at_right, &at_left);
        let lower = if falls { at_right } else { at_left };
        if lowest_seen.as_ref().map_or(true, |lowest| lower < *lowest) {
            lowest_seen = Some(lower);
        }
        falls.then(|| left + one)
    };
    let mut high = last_true(ends, |_| true).expect("the range is empty");
    if ends.1 == Bound::Unbounded {
        let greatest = std::mem::replace(&mut high, low.max(one));
        while high < greatest {
            let Some(past) = past_a_fall(low.max(T::default()), high) else { break };
            (low, high) = (past, high.times(one + one).unwrap_or(greatest));
        }
    }
    while low < high {
        let middle = low.halfway_to(high);
        match past_a_fall(low, middle) {
            Some(past) => low = past,
            None => high = middle,
        }
    }
    if let Some(lowest_seen) = lowest_seen.filter(|_| has_exact_order::<H>()) {
        let bottom = height(low);
        assert!(
            bottom <= lowest_seen,
            "the heights are no valley: they are flat or rise before they fall"
        );
    }
    low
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
