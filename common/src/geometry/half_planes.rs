//! The intersection of half-planes, by sorting them by angle and clipping a deque. Tested against
//! trying the meeting point of every two lines, in fractions.

use super::equation::Equation;
use super::rounding::size_of_point;
use super::{Line, RealPoint};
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

/// A line, with its equation and the distance by which rounding may have moved it.
#[derive(Clone)]
struct Border {
    line: Line,
    equation: Equation,
    slack: f64,
}

/// The points that are on or to the left of every line. The lines may be parallel, repeated or
/// through one point. For the corners of an unbounded region, add the four lines of a box, of any
/// size: a line that does not bound the region costs it no precision. O(n log n).
///
/// On whole coordinates within ±4e18 every decision is exact, and each coordinate of a corner is
/// right to its last place. Corners that round to the same floats are given once.
///
/// A line with other numbers is taken to be rounded, as [`Line`] tells. Lines that are parallel but for
/// their last places are made parallel, and opposite ones that are parallel but for rounding do not
/// close a region. Half-planes touch if the rounding of their own lines accounts for the gap, and a
/// region thinner than that is widened by as much. Where several lines meet in a point but for
/// rounding, it may be given as several corners that are close together.
///
/// # Panics
/// If a coordinate is NaN or beyond ±1e290, a line's two points are the same, or a corner does not
/// fit a float.
#[doc(alias = "half_plane_intersection")]
#[inline]
pub fn intersect_half_planes(lines: &[Line]) -> Region {
    let mut borders = sorted_borders(lines);
    if let Some(region) = open_region(&borders) {
        return region;
    }
    // Rounding may have spoilt a region that is no wider than the slack, so such a one is widened.
    let is_rounded = borders.iter().any(|border| border.slack > 0.0);
    if is_rounded && closed_sides(&moved_left(borders.clone(), 0.5)).is_none() {
        borders = moved_left(borders, -0.5);
    }
    closed_sides(&borders).map_or(Region::Empty, |sides| Region::Bounded(corners_of(&sides)))
}

/// Moves each border by a share of its slack.
#[inline]
fn moved_left(mut borders: Vec<Border>, share: f64) -> Vec<Border> {
    for border in &mut borders {
        border.equation.move_left(border.slack * share);
    }
    borders
}

/// Whether two borders are parallel, but for rounding.
#[inline]
fn are_parallel(one: &Border, other: &Border) -> bool {
    one.equation.turn(&other.equation) == 0.0
        || (one.slack + other.slack > 0.0 && one.line.is_nearly_parallel(other.line))
}

/// Whether two borders are within a quarter of a turn of each other.
#[inline]
fn have_acute_angle(one: &Border, other: &Border) -> bool {
    one.equation.step.dot(other.equation.step) > 0.0
}

/// The innermost line of each direction, by angle.
#[inline]
fn sorted_borders(lines: &[Line]) -> Vec<Border> {
    let border = |&line: &Line| Border { line, slack: line.slack(), equation: Equation::new(line) };
    let by_angle = |one: &Border, other: &Border| {
        let is_downward = |step: RealPoint| (step.y, step.x) < (0.0, 0.0);
        let by_half = is_downward(one.equation.step).cmp(&is_downward(other.equation.step));
        let by_turn = || other.equation.turn(&one.equation).partial_cmp(&0.0);
        by_half.then_with(|| by_turn().expect("the steps are finite"))
    };
    let mut borders = Vec::from_iter(lines.iter().map(border));
    align(&mut borders);
    borders.sort_unstable_by(by_angle);
    borders.dedup_by(|other, kept| {
        let is_parallel = by_angle(other, kept).is_eq();
        if is_parallel && kept.equation.height(other.equation.start) > 0.0 {
            std::mem::swap(other, kept);
        }
        is_parallel
    });
    borders
}

/// Makes borders parallel if only their last places keep them from it, as they would otherwise cross
/// at a point that means nothing. Each takes the direction of the one that is rounded least.
#[inline]
fn align(borders: &mut [Border]) {
    let slope = |border: &Border| border.equation.step.y / border.equation.step.x;
    let mut order = Vec::from_iter(borders.iter().map(slope).zip(0..borders.len()));
    order.sort_unstable_by(|one, other| one.0.total_cmp(&other.0));
    let tilts = Vec::from_iter(borders.iter().map(|border| border.line.tilt()));
    let mut rest = &order[..];
    while let [(_, first), others @ ..] = rest {
        let (mut best, mut count) = (*first, 1);
        for &(_, index) in others {
            let (one, other) = (&borders[*first].equation, &borders[index].equation);
            let sine = one.turn(other) / one.step.length() / other.step.length();
            if sine.abs() > tilts[*first] + tilts[index] {
                break;
            }
            best = if tilts[index] < tilts[best] { index } else { best };
            count += 1;
        }
        for &(_, index) in &rest[..count] {
            if index != best && tilts[index] > 0.0 {
                let Line(start, end) = borders[index].line;
                let pivot = if size_of_point(end) < size_of_point(start) { end } else { start };
                let sign =
                    if have_acute_angle(&borders[best], &borders[index]) { 1.0 } else { -1.0 };
                borders[index].equation = borders[best].equation.parallel(pivot, sign);
                borders[index].slack += borders[best].line.sway(pivot);
            }
        }
        rest = &rest[count..];
    }
}

/// The answer if the directions leave a gap of half a turn or more, so that they enclose nothing.
#[inline]
fn open_region(borders: &[Border]) -> Option<Region> {
    if borders.len() < 2 {
        return Some(Region::Unbounded);
    }
    for (one, next) in borders.iter().zip(borders.iter().cycle().skip(1)) {
        if !have_acute_angle(one, next) && are_parallel(one, next) {
            // The two bound a strip, which the other lines cut only at one end.
            let is_empty = strip_width(one, borders) < 0.0;
            return Some(if is_empty { Region::Empty } else { Region::Unbounded });
        }
        if one.equation.turn(&next.equation) < 0.0 {
            return Some(Region::Unbounded);
        }
    }
    None
}

/// The most that the lines parallel to this one may leave between them. It is measured at the least
/// of their points, which is rounded least.
#[inline]
fn strip_width(border: &Border, borders: &[Border]) -> f64 {
    let parallel = Vec::from_iter(borders.iter().filter(|other| are_parallel(border, other)));
    let mut place = border.line.0;
    for end in parallel.iter().flat_map(|other| [other.line.0, other.line.1]) {
        if size_of_point(end) < size_of_point(place) {
            place = end;
        }
    }
    let mut room = [f64::INFINITY; 2];
    for other in parallel {
        let least = &mut room[usize::from(have_acute_angle(border, other))];
        *least = least.min(other.equation.height(place) + other.slack + other.line.sway(place));
    }
    room[0] + room[1]
}

/// The sides of the region, unless it is empty. Each border must be under half a turn from the
/// next. A side may have no length, as a corner that is on a line is never cut off.
#[inline]
fn closed_sides(borders: &[Border]) -> Option<VecDeque<&Border>> {
    // These are the sides of the intersection so far. A new one belongs between the last and the first.
    let mut sides = VecDeque::from([&borders[0]]);
    for border in &borders[1..] {
        let cuts_off = |one: &Border, next: &Border| {
            one.equation.side_of_corner(&next.equation, &border.equation) < 0.0
        };
        // Once the sides close, a border cuts off the closing corner or nothing.
        let (first, last) = (sides[0], sides[sides.len() - 1]);
        if last.equation.turn(&first.equation) > 0.0 && !cuts_off(last, first) {
            continue;
        }
        while sides.len() > 1 && cuts_off(sides[sides.len() - 2], sides[sides.len() - 1]) {
            sides.pop_back();
        }
        // If it cut off every corner, only the ray along the first side can reach its left.
        if sides.len() == 1 && first.equation.turn(&border.equation) <= 0.0 {
            return None;
        }
        while sides.len() > 1 && cuts_off(sides[0], sides[1]) {
            sides.pop_front();
        }
        sides.push_back(border);
    }
    Some(sides)
}

/// The end of each side, unless the next side only carries it on, or it is no longer than the slack
/// of the two that cut it short.
#[inline]
fn corners_of(sides: &VecDeque<&Border>) -> Vec<RealPoint> {
    let mut corners = Vec::new();
    for index in 0..sides.len() {
        let [before, side, next] = [0, 1, 2].map(|ahead| sides[(index + ahead) % sides.len()]);
        if !(have_acute_angle(side, next) && are_parallel(side, next)) {
            let corner = side.equation.meet(&next.equation);
            assert!(corner.x.is_finite() && corner.y.is_finite(), "a corner does not fit a float");
            corners.push((corner, before.slack + next.slack));
        }
    }
    corners.dedup_by(|(corner, slack), (before, _)| corner.distance(*before) <= *slack);
    while corners.len() > 1 && corners[0].0.distance(corners[corners.len() - 1].0) <= corners[0].1 {
        corners.pop();
    }
    corners.into_iter().map(|(corner, _)| corner).collect()
}
