//! Lines and circles, in floats. Tested against integer arithmetic, and by measuring what they give.

use super::equation::Equation;
use super::precision::MOST_CANCELLATION;
use super::rounding::{beyond_slack, exact, root_of_product, size_of_point, slack_at, slack_of};
use super::RealPoint;

/// The line through two different points, or the segment between them. Each method takes O(1).
///
/// # Precision
/// Where all the coordinates and radii of a call are whole and within ±1e9, whether and how often
/// two shapes meet is exact, and what is given is right to about 1e-15 of the largest of them (or
/// of itself, if that is larger).
///
/// Otherwise shapes touch if rounding accounts for the gap or the overlap, at any scale from 1e-290
/// to 1e290. That is about 1e-14 of the numbers where they meet. A line's two points may be far from
/// there: whole coordinates within ±4e18 are taken as exact and add 1e-11 at most, and others add what
/// their last places could move the line. Lines are parallel if 1e-14 of their coordinates could turn
/// them so, by up to 1e-9 radians. If your decimals have few places, scale them to whole numbers.
/// Where shapes cross at a very small angle, rounding moves the meeting points much further.
///
/// # Panics
/// Each method panics if a coordinate is NaN or beyond ±1e290, and all but `segment_distance` if the
/// two points are the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line(pub RealPoint, pub RealPoint);

impl Line {
    /// The point of the line that is nearest to a given one. See [`Line`] for the limits.
    #[track_caller]
    pub fn projection(self, point: RealPoint) -> RealPoint {
        let slack = slack_of(&[self.0, self.1, point], &[]);
        let direction = self.direction();
        if slack > 0.0 {
            let along = direction.dot(point - self.0);
            // Measuring from whichever is nearer, its start or the point, loses the fewest digits.
            let height = self.height(point);
            if along.abs() <= height.abs() {
                return self.0 + direction * along;
            }
            return point - direction.perpendicular() * height;
        }
        let step = exact(self.1 - self.0);
        self.at_fraction(step.dot(exact(point - self.0)), step.dot(step))
    }

    /// How far a point is from the line. See [`Line`] for the limits.
    #[track_caller]
    pub fn distance(self, point: RealPoint) -> f64 {
        self.height(point).abs()
    }

    /// How far a point is from the segment, whose ends may be the same. See [`Line`] for the limits.
    #[track_caller]
    pub fn segment_distance(self, point: RealPoint) -> f64 {
        // Called for its refusal of numbers beyond the limits.
        slack_of(&[self.0, self.1, point], &[]);
        if self.0 != self.1 {
            let direction = self.direction();
            if direction.dot(point - self.0) > 0.0 && direction.dot(point - self.1) < 0.0 {
                return self.distance(point);
            }
        }
        point.distance(self.0).min(point.distance(self.1))
    }

    /// Where two lines meet, unless they are parallel or the same. That is exact on whole
    /// coordinates within ±1e9; see [`Line`] for others.
    #[track_caller]
    pub fn meet_line(self, other: Self) -> Option<RealPoint> {
        let slack = slack_of(&[self.0, self.1, other.0, other.1], &[]);
        let (direction, other_direction) = (self.direction(), other.direction());
        if slack > 0.0 {
            if self.is_nearly_parallel(other) {
                return None;
            }
            let along =
                (other.0 - self.0).cross(other_direction) / direction.cross(other_direction);
            let point = self.0 + direction * along;
            let furthest = size_of_point(self.0).max(size_of_point(other.0));
            if furthest <= size_of_point(point) * MOST_CANCELLATION {
                return Some(point);
            }
            return Some(Equation::new(self).meet(&Equation::new(other)));
        }
        let other_step = exact(other.1 - other.0);
        let numerator = exact(other.0 - self.0).cross(other_step);
        let denominator = exact(self.1 - self.0).cross(other_step);
        (denominator != 0).then(|| self.at_fraction(numerator, denominator))
    }

    #[track_caller]
    pub(super) fn direction(self) -> RealPoint {
        assert!(self.0 != self.1, "a line needs two different points");
        (self.1 - self.0) / self.0.distance(self.1)
    }

    /// The point at a fraction of the way between two whole points. It is exact if it is whole.
    fn at_fraction(self, numerator: i128, denominator: i128) -> RealPoint {
        let between = |start: f64, end: f64| {
            let scaled = start as i128 * denominator + (end - start) as i128 * numerator;
            (scaled / denominator) as f64 + (scaled % denominator) as f64 / denominator as f64
        };
        RealPoint::new(between(self.0.x, self.1.x), between(self.0.y, self.1.y))
    }
}

/// A circle. One with a negative radius meets nothing. Each method takes O(1).
///
/// # Precision
/// Where all the coordinates and radii of a call are whole and within ±1e9, the number of meeting
/// points is exact, even if two are so close that they round to the same floats. Otherwise shapes
/// touch if they miss or overlap by up to 1e-14 of the largest number of a circle. [`Line`] tells what
/// the rounding of a line adds to that.
///
/// # Panics
/// Each method panics if a coordinate or radius is NaN or beyond ±1e290.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    /// Its centre.
    pub centre: RealPoint,
    /// Its radius.
    pub radius: f64,
}

impl Circle {
    /// Where a line meets it, in the line's direction: at no point, one or two. See [`Circle`] for
    /// the limits.
    ///
    /// # Panics
    /// If the line's two points are the same.
    #[track_caller]
    pub fn meet_line(self, line: Line) -> Vec<RealPoint> {
        let slack = slack_of(&[line.0, line.1, self.centre], &[self.radius]);
        let (middle, direction) = (line.projection(self.centre), line.direction());
        if slack > 0.0 {
            let distance = line.distance(self.centre);
            let own = slack_at(size_of_point(self.centre).max(self.radius));
            let slack = own + line.slack() + line.sway(self.centre);
            let depth = beyond_slack(self.radius - distance, slack);
            if depth < 0.0 {
                return Vec::new();
            }
            return chord(middle, direction, depth, self.radius + distance);
        }
        // Pythagoras gives the square of half the chord, times the square of the step.
        let step = exact(line.1 - line.0);
        let area = step.cross(exact(self.centre - line.0));
        let room = (self.radius as i128).pow(2) * step.dot(step) - area.pow(2);
        if room < 0 || self.radius < 0.0 {
            return Vec::new();
        }
        chord(middle, direction, room as f64 / step.dot(step) as f64, 1.0)
    }

    /// Where another circle meets it: first the point to the right of the way to the other's centre,
    /// then that to the left. Swapping the circles gives the same points in reverse. Circles with
    /// one centre give no point. See [`Circle`] for the limits.
    #[track_caller]
    pub fn meet_circle(self, other: Self) -> Vec<RealPoint> {
        let slack = slack_of(&[self.centre, other.centre], &[self.radius, other.radius]);
        // Measuring from the smaller circle loses the fewest digits.
        if (other.radius, other.centre) < (self.radius, self.centre) {
            return other.meet_circle(self).into_iter().rev().collect();
        }
        let offset = other.centre - self.centre;
        let apart = offset.length();
        if apart <= slack || self.radius < -slack {
            return Vec::new();
        }
        let (sum, difference) = (other.radius + self.radius, other.radius - self.radius);
        let (overlap, overhang) =
            (overshoot(sum, offset, slack), -overshoot(difference, offset, slack));
        if overlap < 0.0 || overhang < 0.0 {
            return Vec::new();
        }
        // The common chord cuts this circle's diameter into a part ahead and a part behind.
        let ahead = overlap * ((apart + difference) / (2.0 * apart));
        let behind = overhang / (2.0 * apart) * (apart + sum);
        let along = if ahead < behind { self.radius - ahead } else { behind - self.radius };
        let toward = offset / apart;
        chord(self.centre + toward * along, toward.perpendicular(), ahead, behind)
    }
}

/// How much longer `reach` is than a vector, which is not zero. With no slack, its sign is exact.
pub(super) fn overshoot(reach: f64, vector: RealPoint, slack: f64) -> f64 {
    if slack > 0.0 {
        return beyond_slack(reach - vector.length(), slack);
    }
    let squares = (reach as i128).pow(2) - exact(vector).dot(exact(vector));
    squares as f64 / (reach + vector.length())
}

/// The ends of a chord, the square of half of which is the product of two factors. If either is
/// zero, the ends are one point.
pub(super) fn chord(
    middle: RealPoint,
    direction: RealPoint,
    one: f64,
    other: f64,
) -> Vec<RealPoint> {
    if one == 0.0 || other == 0.0 {
        return vec![middle];
    }
    let half = direction * root_of_product(one, other);
    vec![middle - half, middle + half]
}
