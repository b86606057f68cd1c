//! The intersection of half-planes, by sorting them by angle and clipping a deque. Tested against
//! trying the meeting point of every two lines, in fractions.

use super::cutting::without_repeats;
use super::lattice::{compare_products, lattice_unit, on_lattice};
use super::rounding::{slack_at, slack_of};
use super::{Line, Point, RealPoint};
use std::cmp::Ordering;
use std::collections::VecDeque;

/// What some half-planes have in common.
#[derive(Clone, Debug, PartialEq)]
pub enum Region {
    /// No point.
    Empty,
    /// A convex polygon, by its corners anticlockwise. A segment has two, and a point has one.
    Bounded(Vec<RealPoint>),
    /// Points without end, if only along a ray.
    Unbounded,
}

/// A line, with its start and its direction in integers.
#[derive(Clone, Copy)]
struct Border {
    line: Line,
    start: Point,
    step: Point,
}

/// The points that are on or to the left of every line. The lines may be parallel, repeated or
/// through one point. For the corners of an unbounded region, add the four lines of a box. O(n log n).
///
/// On whole coordinates within ±1e9 every decision is exact, and a corner is right to about 1e-15
/// of the largest coordinate, or of itself if that is larger. Corners that round to the same floats
/// are given once.
///
/// Other numbers are taken to be rounded, as [`Line`] tells, so opposite lines that are parallel but
/// for rounding do not close a region. Half-planes touch if they miss by under 1e-14 of the largest
/// coordinate, and a region thinner than that is widened by as much: so keep a box no larger than it
/// need be. Where several lines meet in a point but for rounding, it may be given as several corners
/// that are close together.
///
/// # Panics
/// If a coordinate is NaN or beyond ±1e290, a line's two points are the same, or a corner does not
/// fit a float.
///
/// ```
/// # use common::geometry::*;
/// let [a, b, c] = [(0.0, 0.0), (4.0, 0.0), (0.0, 4.0)].map(RealPoint::from);
/// let sides = [Line(a, b), Line(b, c), Line(c, a)];
/// assert_eq!(intersect_half_planes(&sides), Region::Bounded(vec![c, a, b]));
/// assert_eq!(intersect_half_planes(&sides[..2]), Region::Unbounded);
/// assert_eq!(intersect_half_planes(&[Line(b, a), Line(c, b), Line(a, c)]), Region::Empty);
/// ```
#[doc(alias = "half_plane_intersection")]
#[inline]
pub fn intersect_half_planes(lines: &[Line]) -> Region {
    let slack = slack_of(&Vec::from_iter(lines.iter().flat_map(|line| [line.0, line.1])), &[]);
    let unit = lattice_unit(slack);
    let mut borders = sorted_borders(lines, unit);
    if let Some(region) = open_region(&borders) {
        return region;
    }
    // Rounding may have spoilt a region that is no wider than the slack, so such a one is widened.
    if slack > 0.0 && closed_sides(&moved_left(&borders, slack / 2.0, unit)).is_none() {
        borders = moved_left(&borders, -slack / 2.0, unit);
    }
    let Some(sides) = closed_sides(&borders) else { return Region::Empty };

    // A side's end is left out if the side has no length, or the next one only carries it on.
    let mut corners = Vec::new();
    for index in 0..sides.len() {
        let [before, side, next] = [0, 1, 2].map(|ahead| sides[(index + ahead) % sides.len()]);
        let is_repeated = slack == 0.0 && side_of_corner(before, side, next).is_eq();
        if !is_repeated && !are_alike(side, next) {
            corners.push(corner_of(side, next, slack));
        }
    }
    // If no side has a length, the region is a point.
    if corners.is_empty() {
        corners.push(corner_of(sides[0], sides[1], slack));
    }
    Region::Bounded(without_repeats(corners, slack))
}

#[inline]
fn moved_left(borders: &[Border], distance: f64, unit: f64) -> Vec<Border> {
    let shift = |line: Line| on_lattice(line.direction().to_the_left() * distance, unit);
    borders.iter().map(|&it| Border { start: it.start + shift(it.line), ..it }).collect()
}

/// Whether two borders have one direction, but for rounding.
#[inline]
fn are_alike(one: &Border, other: &Border) -> bool {
    one.step.dot(other.step) > 0 && one.line.meet_line(other.line).is_none()
}

/// The innermost line of each direction, by angle.
#[inline]
fn sorted_borders(lines: &[Line], unit: f64) -> Vec<Border> {
    let border = |&line: &Line| {
        // A direction has a unit of its own, so that a short line keeps all its digits.
        let step = line.1 - line.0;
        let step = on_lattice(step, lattice_unit(slack_at(step.length())));
        assert!(step != Point::default(), "a line needs two different points");
        Border { line, start: on_lattice(line.0, unit), step }
    };
    let mut borders = Vec::from_iter(lines.iter().map(border));
    borders.sort_unstable_by(|one, other| {
        one.step.by_angle(&other.step).then_with(|| one.step.cross(other.start - one.start).cmp(&0))
    });
    borders.dedup_by(|outer, inner| outer.step.by_angle(&inner.step).is_eq());
    borders
}

/// The answer if the directions leave a gap of half a turn or more, so that they enclose nothing.
#[inline]
fn open_region(borders: &[Border]) -> Option<Region> {
    if borders.len() < 2 {
        return Some(Region::Unbounded);
    }
    for (one, next) in borders.iter().zip(borders.iter().cycle().skip(1)) {
        let turn = one.step.cross(next.step);
        if one.step.dot(next.step) < 0 && (turn == 0 || one.line.meet_line(next.line).is_none()) {
            // The two bound a strip, which the other lines cut only at one end.
            let width = innermost(one, borders).leftward_distance(innermost(next, borders).0);
            return Some(if width < 0.0 { Region::Empty } else { Region::Unbounded });
        }
        if turn < 0 {
            return Some(Region::Unbounded);
        }
    }
    None
}

/// The innermost of the lines that have this one's direction but for rounding.
#[inline]
fn innermost(border: &Border, borders: &[Border]) -> Line {
    let mut inner = border.line;
    for other in borders {
        if are_alike(border, other) && inner.leftward_distance(other.line.0) > 0.0 {
            inner = other.line;
        }
    }
    inner
}

/// The sides of the region, unless it is empty. Each border must be under half a turn from the
/// next. A side may have no length, as a corner that is on a line is never cut off.
#[inline]
fn closed_sides(borders: &[Border]) -> Option<VecDeque<&Border>> {
    // These are the sides of the intersection so far. A new one belongs between the last and the first.
    let mut sides = VecDeque::from([&borders[0]]);
    for border in &borders[1..] {
        let cuts_off = |one, next| side_of_corner(one, next, border).is_lt();
        // Once the sides close, a border cuts off the closing corner or nothing.
        let (first, last) = (sides[0], sides[sides.len() - 1]);
        if last.step.cross(first.step) > 0 && !cuts_off(last, first) {
            continue;
        }
        while sides.len() > 1 && cuts_off(sides[sides.len() - 2], sides[sides.len() - 1]) {
            sides.pop_back();
        }
        // If it cut off every corner, only the ray along the first side can reach its left.
        if sides.len() == 1 && first.step.cross(border.step) <= 0 {
            return None;
        }
        while sides.len() > 1 && cuts_off(sides[0], sides[1]) {
            sides.pop_front();
        }
        sides.push_back(border);
    }
    Some(sides)
}

/// The steps along one border to the next, which turns left from it, as a fraction.
#[inline]
fn steps_to_corner(one: &Border, next: &Border) -> (i128, i128) {
    ((next.start - one.start).cross(next.step), one.step.cross(next.step))
}

/// `Greater` if the corner of two borders is to the left of a third, and `Less` if to its right.
#[inline]
fn side_of_corner(one: &Border, next: &Border, third: &Border) -> Ordering {
    let (numerator, denominator) = steps_to_corner(one, next);
    let (height, fall) = steps_to_corner(one, third);
    compare_products([height, denominator], [fall, numerator])
}

#[inline]
fn corner_of(one: &Border, next: &Border, slack: f64) -> RealPoint {
    if slack == 0.0 {
        return one.line.meet_line(next.line).expect("neighbouring sides are not parallel");
    }
    let (numerator, denominator) = steps_to_corner(one, next);
    let along = RealPoint::from(one.step) * numerator as f64 / denominator as f64;
    let corner = (RealPoint::from(one.start) + along) * lattice_unit(slack);
    assert!(corner.x.is_finite() && corner.y.is_finite(), "a corner does not fit a float");
    corner
}
