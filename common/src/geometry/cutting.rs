//! Cutting a convex polygon side by side. Tested against corners found in fractions.

use super::rounding::slack_of;
use super::{Line, RealPoint};

/// The part of a convex polygon that is on a line or to its left, with its corners in the same
/// order. If they only touch, that is one corner or two, and such a polygon may be cut again. O(n).
///
/// Which corners are kept is exact on whole coordinates within ±1e9; see [`Line`] for others, such as
/// those of an earlier cut. Neighbours that round to the same floats are given once.
///
/// # Panics
/// If a coordinate is NaN or beyond ±1e290, or the line's two points are the same. With no corners,
/// the line is not looked at.
///
/// ```
/// # use common::geometry::*;
/// let triangle = [(0.0, 0.0), (4.0, 0.0), (0.0, 4.0)].map(RealPoint::from);
/// let rightward = Line(RealPoint::new(0.0, 3.0), RealPoint::new(1.0, 3.0));
/// assert_eq!(cut_convex(&triangle, rightward), [(1.0, 3.0), (0.0, 4.0), (0.0, 3.0)].map(RealPoint::from));
/// ```
#[doc(alias = "convex_cut", alias = "polygon_cut")]
#[inline]
pub fn cut_convex(corners: &[RealPoint], line: Line) -> Vec<RealPoint> {
    let heights = Vec::from_iter(corners.iter().map(|&corner| line.leftward_distance(corner)));
    let mut part = Vec::new();
    for start in 0..corners.len() {
        let end = (start + 1) % corners.len();
        if heights[start] >= 0.0 {
            part.push(corners[start]);
        }
        // A side is measured from its kept end, so that both sides of a segment give one point.
        let (kept, lost) = if heights[start] > heights[end] { (start, end) } else { (end, start) };
        if heights[kept] > 0.0 && heights[lost] < 0.0 {
            let side = Line(corners[kept], corners[lost]);
            if slack_of(&[side.0, side.1, line.0, line.1], &[]) == 0.0 {
                part.extend(side.meet_line(line));
            } else {
                let share = heights[kept] / (heights[kept] - heights[lost]);
                part.push(side.0 + (side.1 - side.0) * share);
            }
        }
    }
    without_repeats(part, 0.0)
}

/// Drops each corner that is within the slack of the one before it, all the way round.
#[inline]
pub(super) fn without_repeats(mut corners: Vec<RealPoint>, slack: f64) -> Vec<RealPoint> {
    corners.dedup_by(|corner, before| corner.distance(*before) <= slack);
    while corners.len() > 1 && corners[0].distance(corners[corners.len() - 1]) <= slack {
        corners.pop();
    }
    corners
}
