//! The arithmetic that both kinds of point have.

/// `+` and `-` of points, `*` and `/` by a number, their assigning forms, `-point` and `sum`.
macro_rules! point_arithmetic {
    ($Point:ident, $Number:ty) => {
        point_arithmetic!($Point, Add add, AddAssign add_assign, Self, Self::from);
        point_arithmetic!($Point, Sub sub, SubAssign sub_assign, Self, Self::from);
        point_arithmetic!($Point, Mul mul, MulAssign mul_assign, $Number, |by| Self::new(by, by));
        point_arithmetic!($Point, Div div, DivAssign div_assign, $Number, |by| Self::new(by, by));
        impl std::ops::Mul<$Point> for $Number {
            type Output = $Point;
            fn mul(self, point: $Point) -> $Point {
                point * self
            }
        }
        impl std::ops::Neg for $Point {
            type Output = Self;
            fn neg(self) -> Self {
                Self::new(-self.x, -self.y)
            }
        }
        impl std::iter::Sum for $Point {
            fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
                points.fold(Self::default(), |sum, point| sum + point)
            }
        }
        impl From<($Number, $Number)> for $Point {
            fn from((x, y): ($Number, $Number)) -> Self {
                Self { x, y }
            }
        }
    };
    ($Point:ident, $Operator:ident $operate:ident, $Assign:ident $assign:ident, $Other:ty, $as_point:expr) => {
        impl std::ops::$Operator<$Other> for $Point {
            type Output = Self;
            #[inline]
            fn $operate(self, other: $Other) -> Self {
                let other: Self = $as_point(other);
                Self::new(self.x.$operate(other.x), self.y.$operate(other.y))
            }
        }
        impl std::ops::$Assign<$Other> for $Point {
            #[inline]
            fn $assign(&mut self, other: $Other) {
                *self = std::ops::$Operator::$operate(*self, other);
            }
        }
    };
}
pub(super) use point_arithmetic;
