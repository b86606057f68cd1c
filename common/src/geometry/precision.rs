//! How far rounding may have moved a line, and on which side of it a point is. Tested through the
//! shapes that use it, against big integers.

use super::equation::Equation;
use super::rounding::{
    beyond_slack, exact, is_whole, least_slack, size_of_point, slack_at, slack_of,
};
use super::{Line, RealPoint};

/// However short a line is beside its coordinates, its direction is trusted to this many radians.
const MAX_ANGLE_ERROR: f64 = 1e-9;
/// The share of a far coordinate that is taken to be rounding error: its last few places.
const LAST_PLACES: f64 = 2.0 * f64::EPSILON;
/// Rounding never accounts for more than this many times the slack of the largest number.
const MOST_SLACKS: f64 = 8.0;
/// A result that is this many times smaller than its terms is worked out exactly.
pub(super) const MOST_CANCELLATION: f64 = 256.0;

impl Line {
    /// How far a point is to its left. The sign is exact.
    #[inline]
    #[track_caller]
    pub(super) fn height(self, point: RealPoint) -> f64 {
        let slack = slack_of(&[self.0, self.1, point], &[]);
        let direction = self.direction();
        if slack == 0.0 {
            let area = exact(self.1 - self.0).cross(exact(point - self.0));
            return area as f64 / self.0.distance(self.1);
        }
        let height = direction.cross(point - self.0);
        if height.abs() * MOST_CANCELLATION >= size_of_point(point - self.0) {
            return height;
        }
        Equation::new(self).height(point)
    }

    /// How far a point is to its left, or zero if rounding accounts for that.
    #[inline]
    #[track_caller]
    pub(super) fn leftward_distance(self, point: RealPoint) -> f64 {
        let height = self.height(point);
        let is_clear = height.abs() > MOST_SLACKS * slack_of(&[self.0, self.1, point], &[]);
        if is_clear || (self.is_whole() && is_whole(point.x) && is_whole(point.y)) {
            return height;
        }
        let own = least_slack(self.size()) + slack_at(self.rounded_across(point));
        beyond_slack(height, own + self.slack())
    }

    /// The distance by which rounding may have moved it, which is zero if its points are whole.
    #[inline]
    #[track_caller]
    pub(super) fn slack(self) -> f64 {
        let from_origin = self.height(RealPoint::default()).abs();
        if self.is_whole() {
            return 0.0;
        }
        let nearer = self.rounded_across(self.0).min(self.rounded_across(self.1));
        least_slack(self.size()).max(slack_at(from_origin)) + nearer * LAST_PLACES
    }

    /// How much further rounding may have moved it at a point that is beyond its ends.
    #[inline]
    pub(super) fn sway(self, point: RealPoint) -> f64 {
        let direction = self.direction();
        let beyond = direction.dot(point - self.1).max(direction.dot(self.0 - point)).max(0.0);
        beyond * self.tilt()
    }

    /// The angle by which the last places of its points may have turned it.
    #[inline]
    pub(super) fn tilt(self) -> f64 {
        if self.0.x == self.1.x || self.0.y == self.1.y {
            return 0.0;
        }
        let rounding = (self.rounded_across(self.0) + self.rounded_across(self.1)) * LAST_PLACES;
        (rounding / self.0.distance(self.1)).min(MAX_ANGLE_ERROR)
    }

    /// Whether the rounding of their points may account for the angle between two lines.
    #[inline]
    #[track_caller]
    pub(super) fn is_nearly_parallel(self, other: Self) -> bool {
        let angle_error = |Line(start, end)| {
            (slack_of(&[start, end], &[]) / start.distance(end)).min(MAX_ANGLE_ERROR)
        };
        self.direction().cross(other.direction()).abs() <= angle_error(self) + angle_error(other)
    }

    /// The size of a point's rounded coordinates, so far as they count across the line.
    #[inline]
    fn rounded_across(self, point: RealPoint) -> f64 {
        let rounded = |number: f64| if is_whole(number) { 0.0 } else { number.abs() };
        let direction = self.direction();
        rounded(point.x) * direction.y.abs() + rounded(point.y) * direction.x.abs()
    }

    #[inline]
    fn is_whole(self) -> bool {
        [self.0.x, self.0.y, self.1.x, self.1.y].into_iter().all(is_whole)
    }

    #[inline]
    fn size(self) -> f64 {
        size_of_point(self.0).max(size_of_point(self.1))
    }
}
