//! Signed integers of any size. Tested against `i128`, and beyond it against remainders by primes.

use super::magnitude::{self, BASE};
use std::borrow::Borrow;
use std::cmp::Ordering;
use std::iter::{Product, Sum};
use std::ops::{
    Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Rem, RemAssign, Sub, SubAssign,
};

/// An integer of any size, made by `from`, `parse` or a scanner. The five operators take values or
/// references, and round as Rust's integers do. For n and m digits, `+`, `-`, comparing, reading and
/// printing take O(n + m), and `*`, `/` and `%` O(n m).
///
/// # Panics
/// On division by zero.
///
/// ```
/// # use common::big::*;
/// let factorial: BigInt = (1..=25).map(BigInt::from).product();
/// assert_eq!(factorial.to_string(), "15511210043330985984000000");
/// assert_eq!(&factorial % BigInt::from(29), BigInt::from(5));
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct BigInt {
    /// Never for zero.
    pub(super) is_negative: bool,
    pub(super) limbs: Vec<u32>,
}

impl BigInt {
    pub(super) fn new(is_negative: bool, limbs: Vec<u32>) -> Self {
        Self { is_negative: is_negative && !limbs.is_empty(), limbs }
    }

    /// Its power. O(n^2) for a result of n digits.
    pub fn power(&self, exponent: u32) -> Self {
        let mut power = Self::from(1);
        for bit in (0..u32::BITS - exponent.leading_zeros()).rev() {
            power = &power * &power;
            if exponent >> bit & 1 == 1 {
                power *= self;
            }
        }
        power
    }

    /// `/` and `%` at once. O(n m).
    ///
    /// # Panics
    /// If the divisor is zero.
    pub fn divide(&self, divisor: &Self) -> (Self, Self) {
        assert!(!divisor.limbs.is_empty(), "attempt to divide by zero");
        let (quotient, remainder) = magnitude::divide(&self.limbs, &divisor.limbs);
        (
            Self::new(self.is_negative != divisor.is_negative, quotient),
            Self::new(self.is_negative, remainder),
        )
    }

    /// The sum with a number that is given as its sign and its limbs.
    fn plus(&self, is_negative: bool, limbs: &[u32]) -> Self {
        if self.is_negative == is_negative {
            Self::new(is_negative, magnitude::add(&self.limbs, limbs))
        } else if magnitude::compare(&self.limbs, limbs).is_ge() {
            Self::new(self.is_negative, magnitude::subtract(&self.limbs, limbs))
        } else {
            Self::new(is_negative, magnitude::subtract(limbs, &self.limbs))
        }
    }

    fn of_magnitude(is_negative: bool, mut magnitude: u128) -> Self {
        let mut limbs = Vec::new();
        while magnitude > 0 {
            limbs.push((magnitude % u128::from(BASE)) as u32);
            magnitude /= u128::from(BASE);
        }
        Self::new(is_negative, limbs)
    }
}

macro_rules! from_integers {
    ($($type:ty)*) => {$(
        impl From<$type> for BigInt {
            fn from(number: $type) -> Self {
                Self::of_magnitude(number < <$type>::default(), number.abs_diff(0) as u128)
            }
        }
    )*};
}
from_integers!(i32 i64 i128 u8 u32 u64 u128 usize);

/// Implements an operator for values and references, from what it does to two references.
macro_rules! operator {
    ($Operator:ident $operate:ident, $Assign:ident $assign:ident, |$one:ident, $other:ident| $result:expr) => {
        impl<T: Borrow<BigInt>> $Operator<T> for &BigInt {
            type Output = BigInt;
            fn $operate(self, other: T) -> BigInt {
                let ($one, $other): (&BigInt, &BigInt) = (self, other.borrow());
                $result
            }
        }
        impl<T: Borrow<BigInt>> $Operator<T> for BigInt {
            type Output = BigInt;
            fn $operate(self, other: T) -> BigInt {
                (&self).$operate(other)
            }
        }
        impl<T: Borrow<BigInt>> $Assign<T> for BigInt {
            fn $assign(&mut self, other: T) {
                *self = (&*self).$operate(other);
            }
        }
    };
}
operator!(Add add, AddAssign add_assign, |one, other| one.plus(other.is_negative, &other.limbs));
operator!(Sub sub, SubAssign sub_assign, |one, other| one.plus(!other.is_negative, &other.limbs));
operator!(Mul mul, MulAssign mul_assign, |one, other| {
    BigInt::new(one.is_negative != other.is_negative, magnitude::multiply(&one.limbs, &other.limbs))
});
operator!(Div div, DivAssign div_assign, |one, other| one.divide(other).0);
operator!(Rem rem, RemAssign rem_assign, |one, other| one.divide(other).1);

impl Neg for BigInt {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(!self.is_negative, self.limbs)
    }
}

impl Ord for BigInt {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_size = magnitude::compare(&self.limbs, &other.limbs);
        other.is_negative.cmp(&self.is_negative).then(if self.is_negative {
            by_size.reverse()
        } else {
            by_size
        })
    }
}

impl PartialOrd for BigInt {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: Borrow<BigInt>> Sum<T> for BigInt {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::default(), Add::add)
    }
}

impl<T: Borrow<BigInt>> Product<T> for BigInt {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.fold(Self::from(1), Mul::mul)
    }
}
