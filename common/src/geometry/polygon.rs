//! Polygons. Their areas and their insides are tested against each other, by Pick's theorem.

use super::{is_on_segment, orientation, Orientation, Point};

/// Twice the area of a polygon that does not cross itself, which makes it whole. It is negative if
/// the corners run clockwise. O(n).
///
/// # Panics
/// It is exact, or panics if the answer does not fit an `i128`. With coordinates within ±4e18 it fits.
///
/// ```
/// # use common::geometry::*;
/// assert_eq!(twice_signed_area(&[Point::new(0, 0), Point::new(3, 0), Point::new(0, 1)]), 3);
/// ```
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

/// Where a point is, for any polygon that does not cross itself. O(n).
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
