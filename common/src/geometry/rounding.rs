//! How far the numbers that describe lines and circles can be trusted.

use super::{Point, RealPoint};

/// The share of the largest number that may be rounding error: some fifty of its last places.
const TOLERANCE: f64 = 1e-14;
/// Up to here, a product of two squared distances fits an `i128`.
const LARGEST_EXACT: f64 = 1e9;
/// Up to here, a distance divided by the tolerance fits a float.
const LARGEST: f64 = 1e290;

/// The distance that rounding may account for among these points and radii. It is zero just if they
/// are all whole and small enough to be worked on as integers.
#[track_caller]
pub(super) fn slack_of(points: &[RealPoint], radii: &[f64]) -> f64 {
    let coordinates = points.iter().flat_map(|point| [point.x, point.y]);
    let (mut largest, mut are_whole) = (0.0, true);
    for number in coordinates.chain(radii.iter().copied()) {
        assert!(number.abs() <= LARGEST, "a coordinate or radius is NaN or beyond 1e290");
        largest = number.abs().max(largest);
        are_whole &= number as i64 as f64 == number;
    }
    if are_whole && largest <= LARGEST_EXACT {
        return 0.0;
    }
    slack_at(largest)
}

/// The slack of rounded numbers up to this size.
#[inline]
pub(super) fn slack_at(largest: f64) -> f64 {
    (largest * TOLERANCE).max(f64::MIN_POSITIVE)
}

/// A point that has no slack, in integers.
pub(super) fn exact(point: RealPoint) -> Point {
    Point::new(point.x as i64, point.y as i64)
}

/// The gap, or zero if the slack accounts for it.
pub(super) fn beyond_slack(gap: f64, slack: f64) -> f64 {
    if gap.abs() <= slack {
        0.0
    } else {
        gap
    }
}

/// The square root of a product that may itself be too large or too small for a float.
pub(super) fn root_of_product(one: f64, other: f64) -> f64 {
    if (one * other).is_normal() {
        (one * other).sqrt()
    } else {
        one.sqrt() * other.sqrt()
    }
}
