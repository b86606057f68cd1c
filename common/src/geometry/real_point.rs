//! Points with floats for coordinates.

use super::operators::point_arithmetic;
use super::Point;
use crate::{Print, Scan, Scanner};
use std::fmt::{self, Display};

/// A point or a vector, with `+` and `-`, and `*` and `/` by a number. Each method takes O(1).
///
/// The operators and comparisons are those of `f64` on each coordinate, with no tolerance. The methods
/// panic rather than give NaN. A [`Point`] converts exactly within ±9e15, and is rounded beyond.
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

    /// The dot product. Its two products are rounded, and overflow from coordinates of about 1e154.
    ///
    /// # Panics
    /// If it is NaN.
    #[track_caller]
    pub fn dot(self, other: Self) -> f64 {
        refuse_nan(self.x * other.x + self.y * other.y)
    }

    /// The cross product, which is positive if `other` points to its left. Its two products are
    /// rounded, so its sign may be wrong for nearly parallel vectors, unlike that of [`Point::cross`].
    /// They overflow from coordinates of about 1e154.
    ///
    /// # Panics
    /// If it is NaN.
    #[track_caller]
    pub fn cross(self, other: Self) -> f64 {
        refuse_nan(self.x * other.y - self.y * other.x)
    }

    /// Its length, even if the square of that is too large or too small for a float.
    ///
    /// # Panics
    /// If a coordinate is NaN.
    #[track_caller]
    pub fn length(self) -> f64 {
        let square = self.dot(self);
        if square.is_normal() {
            square.sqrt()
        } else {
            // This is slower, and forms no square.
            self.x.hypot(self.y)
        }
    }

    /// The distance to another point, at any scale.
    ///
    /// # Panics
    /// If a coordinate is NaN, or both points have the same infinite one.
    #[track_caller]
    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    /// The vector turned anticlockwise, by radians.
    ///
    /// # Panics
    /// If a coordinate of the result is NaN, as it is if the angle is not finite.
    #[track_caller]
    pub fn rotated(self, angle: f64) -> Self {
        let turned = self * angle.cos() + self.perpendicular() * angle.sin();
        Self::new(refuse_nan(turned.x), refuse_nan(turned.y))
    }

    pub(super) fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

#[inline]
#[track_caller]
fn refuse_nan(number: f64) -> f64 {
    assert!(!number.is_nan(), "a coordinate or angle is NaN, or an infinity gave NaN");
    number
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

impl Print for RealPoint {
    fn each_word(&self, add: &mut dyn FnMut(&dyn Display)) {
        add(self);
    }
}

impl Scan for RealPoint {
    fn scan(input: &mut Scanner) -> Self {
        Self::new(input.read(), input.read())
    }
}
