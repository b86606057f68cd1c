//! Polygons. Their areas and their insides are tested against each other, by Pick's theorem.

use super::{is_on_segment, orientation, Orientation, Point, RealPoint};

/// Twice the area of a polygon that does not cross itself, which makes it whole. It is negative if
/// the corners run clockwise. If it does cross itself, each part counts as often as the boundary
/// winds round it. O(n).
///
/// # Panics
/// It is exact, or panics if the answer does not fit an `i128`. With coordinates within ±4e18 it fits.
#[doc(alias = "shoelace", alias = "polygon_area")]
pub fn twice_signed_area(corners: &[Point]) -> i128 {
    // The whole may fit where a part of the sum does not: then it wraps as often down as up.
    let (mut sum, mut wraps) = (0_i128, 0);
    for (start, &end) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let term = start.cross(end);
        if sum.checked_add(term).is_none() {
            wraps += term.signum();
        }
        sum = sum.wrapping_add(term);
    }
    assert!(wraps == 0, "twice the area does not fit an i128");
    sum
}

/// The area itself, for corners in floats. It is measured from the first corner, so its error follows
/// the square of the polygon's width, and not its distance from the origin. O(n).
///
/// # Panics
/// If the sum is NaN, or does not fit a float.
#[inline]
pub fn signed_area(corners: &[RealPoint]) -> f64 {
    let mut area = 0.0;
    for side in corners.windows(2) {
        area += (side[0] - corners[0]).cross(side[1] - corners[0]) / 2.0;
    }
    assert!(area.is_finite(), "the area is NaN, or does not fit a float");
    area
}

/// Where a point is, for a polygon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// Strictly within it.
    Inside,
    /// On a side or a corner.
    Boundary,
    /// Neither.
    Outside,
}

/// Where a point is, for any polygon, in either direction. If it crosses itself, a point is inside if
/// the boundary winds round it an odd number of times. O(n).
///
/// # Panics
/// It is exact, or panics if two coordinates differ by more than an `i64` holds. Within ±4e18
/// none do.
#[doc(alias = "point_in_polygon")]
pub fn locate_in_polygon(point: Point, corners: &[Point]) -> Location {
    let mut is_inside = false;
    for (&start, &end) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        if is_on_segment(point, [start, end]) {
            return Location::Boundary;
        }
        // Counts the sides that a ray to the right crosses.
        let (low, high) = if start.y < end.y { (start, end) } else { (end, start) };
        is_inside ^= (low.y..high.y).contains(&point.y)
            && orientation(low, high, point) == Orientation::Anticlockwise;
    }
    if is_inside {
        Location::Inside
    } else {
        Location::Outside
    }
}
