//! The shoelace formula. Tested against counting lattice points, by Pick's theorem.

use super::Point;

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
