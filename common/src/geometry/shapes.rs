//! Lines and circles, in floats. Each method takes O(1). Tested by measuring what they give.

use super::RealPoint;

/// Shapes that miss or overlap by less than this touch, and lines at a smaller angle are parallel.
const TOLERANCE: f64 = 1e-9;

/// The line through two different points, or the segment between them.
///
/// ```
/// # use common::geometry::*;
/// let line = Line(RealPoint::new(0.0, 3.0), RealPoint::new(1.0, 3.0));
/// let circle = Circle { centre: RealPoint::default(), radius: 5.0 };
/// assert_eq!(circle.meet_line(line), [RealPoint::new(-4.0, 3.0), RealPoint::new(4.0, 3.0)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line(pub RealPoint, pub RealPoint);

impl Line {
    #[track_caller]
    fn direction(self) -> RealPoint {
        assert!(self.0 != self.1, "a line needs two different points");
        (self.1 - self.0) / self.0.distance(self.1)
    }

    /// The point of the line that is nearest to a given one.
    pub fn projection(self, point: RealPoint) -> RealPoint {
        self.0 + self.direction() * self.direction().dot(point - self.0)
    }

    /// How far a point is from the line.
    pub fn distance(self, point: RealPoint) -> f64 {
        self.direction().cross(point - self.0).abs()
    }

    /// How far a point is from the segment, whose ends may be the same.
    pub fn segment_distance(self, point: RealPoint) -> f64 {
        let along = self.1 - self.0;
        if along.dot(point - self.0) > 0.0 && along.dot(point - self.1) < 0.0 {
            return self.distance(point);
        }
        point.distance(self.0).min(point.distance(self.1))
    }

    /// Where two lines meet, unless they are parallel or the same.
    pub fn meet_line(self, other: Self) -> Option<RealPoint> {
        let sine = self.direction().cross(other.direction());
        let along = (other.0 - self.0).cross(other.direction()) / sine;
        (sine.abs() > TOLERANCE).then(|| self.0 + self.direction() * along)
    }
}

/// A circle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    /// Its centre.
    pub centre: RealPoint,
    /// Its radius.
    pub radius: f64,
}

impl Circle {
    /// Where a line meets it, in the line's direction: at no point, one or two.
    pub fn meet_line(self, line: Line) -> Vec<RealPoint> {
        let distance = line.distance(self.centre);
        self.chord(line.projection(self.centre), line.direction(), self.radius - distance)
    }

    /// Where another circle meets it. Circles with one centre give no point.
    pub fn meet_circle(self, other: Self) -> Vec<RealPoint> {
        let apart = self.centre.distance(other.centre);
        if apart < TOLERANCE {
            return Vec::new();
        }
        let toward = (other.centre - self.centre) / apart;
        let along = (apart.powi(2) + self.radius.powi(2) - other.radius.powi(2)) / (2.0 * apart);
        let overlap =
            (self.radius + other.radius - apart).min(apart - (self.radius - other.radius).abs());
        self.chord(self.centre + toward * along, toward.to_the_left(), overlap)
    }

    fn chord(self, middle: RealPoint, direction: RealPoint, overlap: f64) -> Vec<RealPoint> {
        if overlap < -TOLERANCE {
            return Vec::new();
        }
        if overlap < TOLERANCE {
            return vec![middle];
        }
        let half = (self.radius.powi(2) - middle.distance(self.centre).powi(2)).max(0.0).sqrt();
        vec![middle - direction * half, middle + direction * half]
    }
}
