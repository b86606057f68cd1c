//! A point and a convex polygon, by binary search in the fan from its first corner. Tested against
//! looking at every side.

use super::{is_on_segment, locate_in_polygon, orientation, Location, Orientation, Point};
use crate::searching::first_true;

/// Where a point is, for a convex polygon. O(log n).
///
/// The corners may run in either direction, lie on sides, and be repeated in a row or at the close.
/// The longest run of repeats adds its length to the cost, and a polygon with no area takes O(n).
/// That it is convex is not checked, as that takes O(n): [`locate_in_polygon`] takes any polygon.
///
/// # Panics
/// It is exact, or panics if two coordinates differ by more than an `i64` holds. Within ±4e18
/// none do.
#[doc(alias = "point_in_convex_polygon")]
#[inline]
pub fn locate_in_convex(point: Point, corners: &[Point]) -> Location {
    let Some(fan) = Fan::new(corners) else { return locate_in_polygon(point, corners) };
    let turns = fan.deciding_sides(point).map(|side| fan.turn_from_side(side, point));
    if turns.contains(&fan.outward) {
        Location::Outside
    } else if turns.contains(&Orientation::Straight) {
        Location::Boundary
    } else {
        Location::Inside
    }
}

/// The indices of the corners at which the tangents from a point touch a convex polygon: first the
/// one to the right as the point sees them, then that to the left. Where a tangent runs along a side,
/// it is the nearest corner, and a repeated corner has its first index. There are none unless the
/// point is outside. The corners that it sees run anticlockwise from the left one to the right one.
/// O(log n).
///
/// The corners may run in either direction, lie on sides, and be repeated in a row or at the close.
/// The longest run of repeats multiplies the cost by its length, and a polygon with no area takes
/// O(n). That it is convex is not checked, as that takes O(n).
///
/// # Panics
/// It is exact, or panics if two coordinates differ by more than an `i64` holds. Within ±4e18
/// none do.
#[doc(alias = "convex_tangents")]
#[inline]
pub fn tangents_to_convex(point: Point, corners: &[Point]) -> Option<(usize, usize)> {
    let Some(fan) = Fan::new(corners) else { return tangents_to_segment(point, corners) };
    // Find a side that the point sees, and one that it does not. If it sees both at the first
    // corner, the ray from it through that corner leaves by a hidden side.
    let is_seen = |side| fan.turn_from_side(side, point) == fan.outward;
    let seen = fan.deciding_sides(point).into_iter().find(|&side| is_seen(side))?;
    let hidden = [0, fan.last].into_iter().find(|&side| !is_seen(side));
    let hidden = hidden.unwrap_or_else(|| fan.far_side(point, fan.inward));
    // The seen sides are one run, so each way from one of these to the other has one change.
    let change = |from: usize, to: usize| {
        let (count, wanted) = (corners.len(), is_seen(to));
        let steps = 0..=(to + count - from) % count;
        let step = first_true(steps, |step| is_seen((from + step) % count) == wanted)?;
        let index = (from + step) % count;
        Some(if corners[index] == corners[0] { 0 } else { index })
    };
    if fan.inward == Orientation::Anticlockwise {
        change(seen, hidden).zip(change(hidden, seen))
    } else {
        change(hidden, seen).zip(change(seen, hidden))
    }
}

/// The tangents to corners that are all on one line.
#[inline]
fn tangents_to_segment(point: Point, corners: &[Point]) -> Option<(usize, usize)> {
    let (&low, &high) = (corners.iter().min()?, corners.iter().max()?);
    let (right, left) = match orientation(point, low, high) {
        Orientation::Anticlockwise => (low, high),
        Orientation::Clockwise => (high, low),
        Orientation::Straight if is_on_segment(point, [low, high]) => return None,
        Orientation::Straight if point < low => (low, low),
        Orientation::Straight => (high, high),
    };
    let index = |end| corners.iter().position(|&corner| corner == end);
    index(right).zip(index(left))
}

/// A convex polygon as triangles that share its first corner. A side has the index of its start.
struct Fan<'a> {
    corners: &'a [Point],
    /// The corner at which the boundary leaves the line of the first side.
    first: usize,
    /// The corner at which it joins the line of the last side.
    last: usize,
    /// The turn from any side to a point inside.
    inward: Orientation,
    outward: Orientation,
}

impl<'a> Fan<'a> {
    /// The fan, unless the polygon has no area.
    #[inline]
    fn new(corners: &'a [Point]) -> Option<Self> {
        let hub = *corners.first()?;
        let start = corners.iter().position(|&corner| corner != hub)?;
        let end = corners.iter().rposition(|&corner| corner != hub)?;
        let is_on_ray = |through: Point, corner: Point| {
            orientation(hub, through, corner) == Orientation::Straight
                && (through > hub) == (corner > hub)
        };
        let rest = &corners[start + 1..=end];
        let first = start + rest.partition_point(|&corner| is_on_ray(corners[start], corner));
        let last = start + 1 + rest.partition_point(|&corner| !is_on_ray(corners[end], corner));
        let inward = orientation(hub, corners[first], *corners.get(first + 1)?);
        let outward = orientation(hub, corners[first + 1], corners[first]);
        (inward != outward).then_some(Self { corners, first, last, inward, outward })
    }

    /// The turn from a side to the point. A side with no length stands for the next that has one.
    #[inline]
    fn turn_from_side(&self, side: usize, point: Point) -> Orientation {
        let start = self.corners[side];
        let mut later = self.corners[side + 1..].iter().chain(self.corners);
        orientation(start, *later.find(|&&corner| corner != start).unwrap_or(&start), point)
    }

    /// Three sides, one of which the point is beyond or on if it is so for any.
    #[inline]
    fn deciding_sides(&self, point: Point) -> [usize; 3] {
        [0, self.last, self.far_side(point, self.outward)]
    }

    /// The far side that is cut by the line through the point and the first corner. From the rays to
    /// the corners after that side, the point lies at the given turn.
    #[inline]
    fn far_side(&self, point: Point, turn: Orientation) -> usize {
        let inner = self.corners.get(self.first + 1..self.last).expect("the polygon is not convex");
        self.first + inner.partition_point(|&it| orientation(self.corners[0], it, point) != turn)
    }
}
