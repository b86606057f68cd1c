//! Cutting a convex polygon side by side. Tested against corners found in fractions.

use super::equation::Equation;
use super::{Line, RealPoint};

/// The part of a convex polygon that is on a line or to its left, with its corners in the same
/// order. They may run in either direction, lie on sides, and be repeated. If the two only touch, the
/// part is the corners that are on the line, and such a polygon may be cut again. O(n).
///
/// Which corners are kept is exact on whole coordinates within ±4e18; see [`Line`] for others, such as
/// those of an earlier cut. Neighbours that round to the same floats are given once.
///
/// Each coordinate of a new corner is right to its last place. A later cut has only those floats, so
/// a slanting side between corners near 1e9 is out by 1e-7, and near 1e15 by 0.1. To cut a large box
/// down to a small region, use [`intersect_half_planes`](super::intersect_half_planes).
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
        if heights[start].min(heights[end]) < 0.0 && heights[start].max(heights[end]) > 0.0 {
            // A side is measured from its kept end, so that both sides of a segment give one point.
            let (kept, lost) = if heights[start] > 0.0 { (start, end) } else { (end, start) };
            let side = Line(corners[kept], corners[lost]);
            part.push(Equation::new(side).meet(&Equation::new(line)));
        }
    }
    part.dedup();
    if part.len() > 1 && part.first() == part.last() {
        part.pop();
    }
    part
}
