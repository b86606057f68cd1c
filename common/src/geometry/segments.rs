//! Segments, each given by its two ends, which may be one point. Tested against solving for the
//! point where their lines meet.

use super::{orientation, Orientation, Point};

/// Whether a point lies on a segment, its ends included. O(1).
///
/// # Panics
/// It is exact, or panics if two coordinates differ by more than an `i64` holds. Within ±4e18
/// none do.
pub fn is_on_segment(point: Point, [start, end]: [Point; 2]) -> bool {
    orientation(start, end, point) == Orientation::Straight
        && (start.min(end)..=start.max(end)).contains(&point)
}

/// Whether two segments pass through each other, at one point that is an end of neither. O(1).
///
/// # Panics
/// It is exact, or panics if two coordinates differ by more than an `i64` holds. Within ±4e18
/// none do.
pub fn segments_cross(one: [Point; 2], other: [Point; 2]) -> bool {
    let parts = |[start, end]: [Point; 2], points: [Point; 2]| {
        let sides = points.map(|point| orientation(start, end, point));
        sides[0] != sides[1] && !sides.contains(&Orientation::Straight)
    };
    parts(one, other) && parts(other, one)
}

/// Whether two segments have any point in common. O(1).
///
/// # Panics
/// It is exact, or panics if two coordinates differ by more than an `i64` holds. Within ±4e18
/// none do.
#[doc(alias = "segments_intersect")]
pub fn segments_meet(one: [Point; 2], other: [Point; 2]) -> bool {
    let touches =
        |ends: [Point; 2], segment| ends.into_iter().any(|end| is_on_segment(end, segment));
    segments_cross(one, other) || touches(one, other) || touches(other, one)
}
