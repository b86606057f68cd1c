//! Lines as exact equations, which lose no digits however far away their two points are. Tested
//! through lines, cuts and half-planes, against big integers.

use super::expansion::Expansion;
use super::rounding::{power_of_two_below, size_of_point, slack_at};
use super::{Line, RealPoint};
use crate::numbers::two_sum;

/// The points whose cross product with a step is the offset. The step is scaled by a power of two
/// to a length near 1, so that no product overflows.
#[derive(Clone)]
pub(super) struct Equation {
    x: [f64; 2],
    y: [f64; 2],
    offset: Expansion,
    /// The step, rounded.
    pub(super) step: RealPoint,
    /// A point of the line as it was given.
    pub(super) start: RealPoint,
    /// What has been added to the offset since.
    shift: f64,
}

impl Equation {
    /// The line's two points must differ.
    #[inline]
    pub(super) fn new(Line(start, end): Line) -> Self {
        let unit = power_of_two_below(size_of_point(end - start).max(f64::MIN_POSITIVE));
        let x = two_sum(end.x, -start.x).map(|part| part / unit);
        let y = two_sum(end.y, -start.y).map(|part| part / unit);
        let offset = Expansion::cross([&x, &y], [&[start.x], &[start.y]]);
        Self { x, y, offset, step: (end - start) / unit, start, shift: 0.0 }
    }

    /// The parallel line through a point, which runs with this one if the sign is 1, or against it if -1.
    #[inline]
    pub(super) fn parallel(&self, start: RealPoint, sign: f64) -> Self {
        let [x, y] = [self.x, self.y].map(|parts| parts.map(|part| part * sign));
        let offset = Expansion::cross([&x, &y], [&[start.x], &[start.y]]);
        Self { x, y, offset, step: self.step * sign, start, shift: 0.0 }
    }

    /// Moves the line to its left, which may be done only once.
    #[inline]
    pub(super) fn move_left(&mut self, distance: f64) {
        self.shift = distance * self.step.length();
        self.offset.add(self.shift);
    }

    /// How far a point is to its left. The sign is exact.
    #[inline]
    pub(super) fn height(&self, point: RealPoint) -> f64 {
        let mut area = Expansion::cross([&self.x, &self.y], [&[point.x], &[point.y]]);
        area.add_product(-1.0, &self.offset.0, &[1.0]);
        area.rounded() / self.step.length()
    }

    /// A number that is positive if the other line turns left from it. The sign is exact.
    #[inline]
    pub(super) fn turn(&self, other: &Self) -> f64 {
        let (turn, size) = rough_cross(self.step, other.step);
        if turn.abs() > slack_at(size) {
            return turn;
        }
        self.exact_turn(other).rounded()
    }

    #[inline]
    fn exact_turn(&self, other: &Self) -> Expansion {
        Expansion::cross([&self.x, &self.y], [&other.x, &other.y])
    }

    /// Where it meets a line that is not parallel, with each coordinate right to its last place.
    #[inline]
    pub(super) fn meet(&self, other: &Self) -> RealPoint {
        let turn = self.exact_turn(other);
        let solve =
            |own, others| Expansion::cross([&self.offset.0, own], [&other.offset.0, others]);
        RealPoint::new(solve(&self.x, &other.x).over(&turn), solve(&self.y, &other.y).over(&turn))
    }

    /// A number that is positive if its corner with the next line, which turns left from it, is to
    /// the left of a third. The sign is exact.
    #[inline]
    pub(super) fn side_of_corner(&self, next: &Self, third: &Self) -> f64 {
        let terms = [(self, next, third), (next, third, self), (third, self, next)];
        let (mut rough, mut size) = (0.0, 0.0);
        for (line, one, other) in terms {
            // Offsets from a point nearby are small, and so is their rounding.
            let (offset, offset_size) = rough_cross(line.step, line.start - self.start);
            let (turn, turn_size) = rough_cross(one.step, other.step);
            rough -= (offset + line.shift) * turn;
            size += (offset_size + line.shift.abs()) * turn_size;
        }
        if rough.abs() > slack_at(size) {
            return rough;
        }
        let mut exact = Expansion::zero();
        for (line, one, other) in terms {
            exact.add_product(-1.0, &line.offset.0, &one.exact_turn(other).0);
        }
        exact.rounded()
    }
}

/// A cross product in floats, and the size of its terms, which bounds its error.
#[inline]
fn rough_cross(one: RealPoint, other: RealPoint) -> (f64, f64) {
    let (first, second) = (one.x * other.y, one.y * other.x);
    (first - second, first.abs() + second.abs())
}
