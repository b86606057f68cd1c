//! Points with floats for coordinates.

use super::Point;
use crate::{Scan, Scanner};
use std::fmt::{self, Display};
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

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

macro_rules! operator {
    ($Operator:ident $operate:ident, $Assign:ident $assign:ident, $Other:ty, $as_point:expr) => {
        impl $Operator<$Other> for RealPoint {
            type Output = Self;
            fn $operate(self, other: $Other) -> Self {
                let other: Self = $as_point(other);
                Self::new(self.x.$operate(other.x), self.y.$operate(other.y))
            }
        }
        impl $Assign<$Other> for RealPoint {
            fn $assign(&mut self, other: $Other) {
                *self = self.$operate(other);
            }
        }
    };
}
operator!(Add add, AddAssign add_assign, Self, Self::from);
operator!(Sub sub, SubAssign sub_assign, Self, Self::from);
operator!(Mul mul, MulAssign mul_assign, f64, |factor| Self::new(factor, factor));
operator!(Div div, DivAssign div_assign, f64, |divisor| Self::new(divisor, divisor));

impl Mul<RealPoint> for f64 {
    type Output = RealPoint;

    fn mul(self, point: RealPoint) -> RealPoint {
        point * self
    }
}

impl Neg for RealPoint {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Sum for RealPoint {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::default(), Add::add)
    }
}

impl From<(f64, f64)> for RealPoint {
    fn from((x, y): (f64, f64)) -> Self {
        Self { x, y }
    }
}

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
