//! How far the numbers that describe lines and circles can be trusted.

use super::{Point, RealPoint};

/// The share of the largest number that may be rounding error: some fifty of its last places.
const TOLERANCE: f64 = 1e-14;
/// Up to here, a product of two squared distances fits an `i128`.
const LARGEST_EXACT: f64 = 1e9;
/// Up to here a whole number is taken to be meant exactly, as in a `Point`.
const LARGEST_WHOLE: f64 = 4e18;
/// A number larger than this may be only a way to say "far", and tells nothing of those near zero.
const LARGEST_NEAR: f64 = 1e3;
/// The bits of a float that make it a power of two.
const EXPONENT_BITS: u64 = 0x7FF << 52;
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

/// The slack of a number near zero, which may be the difference of rounded numbers of this size.
/// Beyond the whole numbers, the size is taken to be the scale of the whole figure.
#[inline]
pub(super) fn least_slack(size: f64) -> f64 {
    slack_at(if size > LARGEST_WHOLE { size } else { size.min(LARGEST_NEAR) })
}

#[inline]
pub(super) fn is_whole(number: f64) -> bool {
    number.abs() <= LARGEST_WHOLE && number as i64 as f64 == number
}

/// The larger of its coordinates, without the sign.
#[inline]
pub(super) fn size_of_point(point: RealPoint) -> f64 {
    point.x.abs().max(point.y.abs())
}

/// The greatest power of two that is no more than a positive, normal float.
#[inline]
pub(super) fn power_of_two_below(number: f64) -> f64 {
    f64::from_bits(number.to_bits() & EXPONENT_BITS)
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
