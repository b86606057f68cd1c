//! Points with floats for coordinates.

use super::operators::point_arithmetic;
use super::Point;
use crate::{Scan, Scanner};
use std::fmt::{self, Display};

/// A point or a vector, with `+` and `-`, and `*` and `/` by a number. Each method takes O(1).
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct RealPoint {
    /// To the right.
    pub x: f64,
    /// Upward.
    pub y: f64,
}

impl RealPoint {
    /// The point there.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The cross product, which is positive if `other` points to its left.
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// Its length.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The distance to another point.
    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    /// The vector turned anticlockwise, by radians.
    pub fn rotated(self, angle: f64) -> Self {
        self * angle.cos() + self.to_the_left() * angle.sin()
    }

    pub(super) fn to_the_left(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

point_arithmetic!(RealPoint, f64);

impl From<Point> for RealPoint {
    fn from(point: Point) -> Self {
        Self::new(point.x as f64, point.y as f64)
    }
}

/// A precision, as in `{:.9}`, holds for both coordinates.
impl Display for RealPoint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.x.fmt(f)?;
        f.write_str(" ")?;
        self.y.fmt(f)
    }
}

impl Scan for RealPoint {
    fn scan(input: &mut Scanner) -> Self {
        Self::new(input.read(), input.read())
    }
}
