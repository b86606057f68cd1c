//! Polygons. Their areas and their insides are tested against each other, by Pick's theorem.

use super::{is_on_segment, Point};

/// Twice the area of a polygon that does not cross itself, which makes it whole. It is negative if
/// the corners run clockwise. O(n).
///
/// ```
/// # use common::geometry::*;
/// assert_eq!(twice_signed_area(&[Point::new(0, 0), Point::new(3, 0), Point::new(0, 1)]), 3);
/// ```
pub fn twice_signed_area(corners: &[Point]) -> i128 {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    // The whole fits even where a part of the sum does not.
    sides.fold(0, |sum, (start, &end)| sum.wrapping_add(start.cross(end)))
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
pub fn locate_in_polygon(point: Point, corners: &[Point]) -> Location {
    let mut is_inside = false;
    for (&start, &end) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        if is_on_segment(point, [start, end]) {
            return Location::Boundary;
        }
        // Counts the sides that a ray to the right crosses.
        let (low, high) = if start.y < end.y { (start, end) } else { (end, start) };
        is_inside ^= (low.y..high.y).contains(&point.y) && (high - low).cross(point - low) > 0;
    }
    if is_inside {
        Location::Inside
    } else {
        Location::Outside
    }
}
