//! Cutting a convex polygon side by side. Tested against corners found in fractions.

use super::equation::Equation;
use super::precision::MOST_CANCELLATION;
use super::rounding::size_of_point;
use super::{Line, RealPoint};
use crate::numbers::two_sum;

/// Between this and its inverse, a product and its rounding error both fit a float.
const LARGEST_QUICK: f64 = 1e100;
/// Twice the precision finds the last place of a coordinate that is this share of the largest.
const LEAST_SHARE: f64 = 1e-9;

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
#[doc(alias = "convex_cut", alias = "polygon_cut")]
#[inline]
pub fn cut_convex(corners: &[RealPoint], line: Line) -> Vec<RealPoint> {
    let heights = Vec::from_iter(corners.iter().map(|&corner| line.leftward_distance(corner)));
    let mut part = Vec::with_capacity(corners.len() + 1);
    for start in 0..corners.len() {
        let end = (start + 1) % corners.len();
        if heights[start] >= 0.0 {
            part.push(corners[start]);
        }
        if heights[start].min(heights[end]) < 0.0 && heights[start].max(heights[end]) > 0.0 {
            // A side is measured from its kept end, so that both sides of a segment give one point.
            let (kept, lost) = if heights[start] > 0.0 { (start, end) } else { (end, start) };
            let side = Line(corners[kept], corners[lost]);
            let exactly = || Equation::new(side).meet(&Equation::new(line));
            part.push(quick_meeting(side, line).unwrap_or_else(exactly));
        }
    }
    part.dedup();
    if part.len() > 1 && part.first() == part.last() {
        part.pop();
    }
    part
}

/// Where two lines meet, found in floats and corrected once at twice the precision. It is `None` if
/// that may leave the last place of a coordinate wrong.
#[inline]
fn quick_meeting(one: Line, other: Line) -> Option<RealPoint> {
    let size = [one.0, one.1, other.0, other.1].map(size_of_point).into_iter().fold(0.0, f64::max);
    if size > LARGEST_QUICK {
        return None;
    }
    let (step, other_step) = (one.1 - one.0, other.1 - other.0);
    let turn = step.cross(other_step);
    let least_turn = size_of_point(step) * size_of_point(other_step) / MOST_CANCELLATION;
    if turn.abs() < least_turn.max(1.0 / LARGEST_QUICK) {
        return None;
    }
    let rough = one.0 + step * ((other.0 - one.0).cross(other_step) / turn);
    let [miss, other_miss] = [one, other].map(|line| precise_cross(line, rough) / turn);
    let point = rough + (step * other_miss - other_step * miss);
    (point.x.abs().min(point.y.abs()) >= size * LEAST_SHARE).then_some(point)
}

/// The cross product of a line's step with the way from its start to a point, at twice the precision.
#[inline]
fn precise_cross(Line(start, end): Line, point: RealPoint) -> f64 {
    let product = |[one_rest, one]: [f64; 2], [other_rest, other]: [f64; 2]| {
        let rounded = one * other;
        [one.mul_add(other, -rounded) + (one * other_rest + one_rest * other), rounded]
    };
    let first = product(two_sum(end.x, -start.x), two_sum(point.y, -start.y));
    let second = product(two_sum(end.y, -start.y), two_sum(point.x, -start.x));
    (first[1] - second[1]) + (first[0] - second[0])
}
