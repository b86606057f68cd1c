//! A point and a convex polygon, by binary search in the fan from its first corner. Tested against
//! looking at every side.

use super::{is_on_segment, locate_in_polygon, orientation, Location, Orientation, Point};
use crate::searching::first_true;

/// Where a point is, for a convex polygon. O(log n).
///
/// The corners must run anticlockwise, from any of them, with no three on a line. That is not
/// checked, and [`convex_hull`](super::convex_hull) gives them so. There may be fewer than three.
///
/// # Panics
/// It is exact, or panics if two coordinates differ by more than an `i64` holds. Within ±4e18
/// none do.
///
/// ```
/// # use common::geometry::*;
/// let hull = convex_hull(&[(0, 0), (0, 4), (4, 0)].map(Point::from));
/// assert_eq!(locate_in_convex(Point::new(2, 2), &hull), Location::Boundary);
/// ```
#[doc(alias = "point_in_convex_polygon")]
#[inline]
pub fn locate_in_convex(point: Point, corners: &[Point]) -> Location {
    if corners.len() < 3 {
        return locate_in_polygon(point, corners);
    }
    let turns = deciding_sides(point, corners).map(|side| turn_from_side(side, point, corners));
    if turns.contains(&Orientation::Clockwise) {
        Location::Outside
    } else if turns.contains(&Orientation::Straight) {
        Location::Boundary
    } else {
        Location::Inside
    }
}

/// The indices of the corners at which the tangents from a point touch a convex polygon: first the
/// one to the right as the point sees them, then that to the left. Where a tangent runs along a side,
/// it is the nearer corner. There are none unless the point is outside. O(log n).
///
/// The corners must be as for [`locate_in_convex`]. Those that the point sees run anticlockwise from
/// the left one to the right one.
///
/// # Panics
/// It is exact, or panics if two coordinates differ by more than an `i64` holds. Within ±4e18
/// none do.
///
/// ```
/// # use common::geometry::*;
/// let square = [(0, 0), (2, 0), (2, 2), (0, 2)].map(Point::from);
/// assert_eq!(tangents_to_convex(Point::new(1, -5), &square), Some((1, 0)));
/// assert_eq!(tangents_to_convex(Point::new(1, 1), &square), None);
/// ```
#[doc(alias = "convex_tangents")]
#[inline]
pub fn tangents_to_convex(point: Point, corners: &[Point]) -> Option<(usize, usize)> {
    let (&first, &last, count) = (corners.first()?, corners.last()?, corners.len());
    if count < 3 && orientation(first, last, point) == Orientation::Straight {
        let nearer = if is_on_segment(first, [point, last]) { 0 } else { count - 1 };
        return (!is_on_segment(point, [first, last])).then_some((nearer, nearer));
    }
    // Find a side that the point sees, and one that it does not. If it sees both at the first
    // corner, the ray from it through that corner leaves by a hidden side.
    let is_seen = |side| turn_from_side(side, point, corners) == Orientation::Clockwise;
    let seen = deciding_sides(point, corners).into_iter().find(|&side| is_seen(side))?;
    let hidden = [0, count - 1].into_iter().find(|&side| !is_seen(side));
    let hidden = hidden.unwrap_or_else(|| fan_side(point, corners, Orientation::Anticlockwise));
    // The seen sides are one run, so each way from one of these to the other has one change.
    let change = |from: usize, to: usize| {
        let steps = 0..=(to + count - from) % count;
        let step = first_true(steps, |step| is_seen((from + step) % count) == is_seen(to))?;
        Some((from + step) % count)
    };
    change(seen, hidden).zip(change(hidden, seen))
}

/// The turn from the side that starts at a corner to the point.
#[inline]
fn turn_from_side(side: usize, point: Point, corners: &[Point]) -> Orientation {
    orientation(corners[side], *corners.get(side + 1).unwrap_or(&corners[0]), point)
}

/// Three sides, one of which the point is beyond or on if it is so for any.
#[inline]
fn deciding_sides(point: Point, corners: &[Point]) -> [usize; 3] {
    [0, corners.len() - 1, fan_side(point, corners, Orientation::Clockwise)]
}

/// The far side that is cut by the line through the point and the first corner. From the rays to
/// the corners after that side, the point lies at the given turn.
#[inline]
fn fan_side(point: Point, corners: &[Point], turn: Orientation) -> usize {
    let inner = &corners[1..corners.len() - 1];
    inner.partition_point(|&corner| orientation(corners[0], corner, point) != turn)
}
