//! Points and vectors. Tested against angles in floats.

use super::operators::point_arithmetic;
use crate::{Print, Scan, Scanner};
use std::cmp::Ordering;
use std::fmt::{self, Display};

/// A point or a vector, with `+` and `-`, and `*` and `/` by a number. Points are ordered by `x`, then
/// `y`, and are read and printed as `x y`.
///
/// The operators are those of `i64` on each coordinate: `/` rounds toward zero, and an overflow wraps
/// in a judge's build. The sum or difference of two points within ±4e18 always fits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// To the right.
    pub x: i64,
    /// Upward.
    pub y: i64,
}

/// Which way a path turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    /// To the right.
    Clockwise,
    /// Not at all: the points are on one line.
    Straight,
    /// To the left.
    Anticlockwise,
}

impl Point {
    /// The point there. O(1).
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The dot product; with itself, the square of its length. It is exact, but that
    /// `(i64::MIN, i64::MIN)` with itself overflows. O(1).
    #[inline]
    pub fn dot(self, other: Self) -> i128 {
        i128::from(self.x) * i128::from(other.x) + i128::from(self.y) * i128::from(other.y)
    }

    /// The square of the distance to another point. It is exact within ±4e18. O(1).
    ///
    /// # Panics
    /// If two coordinates differ by more than an `i64` holds, or the square does not fit.
    #[doc(alias = "dist2")]
    #[inline]
    pub fn distance_squared(self, other: Self) -> i128 {
        let gap = self.vector_to(other);
        let [across, up] = [gap.x, gap.y].map(|length| i128::from(length).pow(2));
        across.checked_add(up).expect("the square does not fit an i128")
    }

    /// The cross product, which is positive if `other` points to its left. It is exact for all
    /// coordinates. O(1).
    #[inline]
    pub fn cross(self, other: Self) -> i128 {
        i128::from(self.x) * i128::from(other.y) - i128::from(self.y) * i128::from(other.x)
    }

    /// Its angle anticlockwise from the positive x axis, in radians from -pi to pi; 0 for the zero
    /// vector. To sort by angle exactly, use [`by_angle`](Self::by_angle). O(1).
    #[doc(alias = "arg", alias = "atan2")]
    #[inline]
    pub fn angle(self) -> f64 {
        (self.y as f64).atan2(self.x as f64)
    }

    /// Compares directions by their angle anticlockwise from the positive x axis, which is first.
    /// The zero vector comes before them all. It is exact for all coordinates. O(1).
    #[inline]
    pub fn by_angle(&self, other: &Self) -> Ordering {
        let part = |&Self { x, y }: &Self| ((y, x) != (0, 0), (y, x) < (0, 0));
        part(self).cmp(&part(other)).then_with(|| 0.cmp(&self.cross(*other)))
    }

    /// `end - self`, which panics in every build if it does not fit.
    #[inline]
    pub(super) fn vector_to(self, end: Self) -> Self {
        match (end.x.checked_sub(self.x), end.y.checked_sub(self.y)) {
            (Some(x), Some(y)) => Self { x, y },
            _ => panic!("two coordinates differ by more than an i64 holds"),
        }
    }
}

/// Which way the path through three points turns. O(1).
///
/// # Panics
/// It is exact, or panics if two coordinates differ by more than an `i64` holds. Within ±4e18
/// none do.
#[doc(alias = "ccw")]
#[inline]
pub fn orientation(first: Point, second: Point, third: Point) -> Orientation {
    match first.vector_to(second).cross(first.vector_to(third)).cmp(&0) {
        Ordering::Less => Orientation::Clockwise,
        Ordering::Equal => Orientation::Straight,
        Ordering::Greater => Orientation::Anticlockwise,
    }
}

point_arithmetic!(Point, i64);

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}

impl Print for Point {
    fn each_word(&self, add: &mut dyn FnMut(&dyn Display)) {
        add(self);
    }
}

impl Scan for Point {
    #[inline]
    fn scan(input: &mut Scanner) -> Self {
        Self::new(input.read(), input.read())
    }
}
