//! The operators of big integers.

use super::magnitude::multiply;
use super::BigInt;
use crate::numbers::{Number, Whole};
use std::borrow::{Borrow, Cow};
use std::iter::{Product, Sum};
use std::ops::{
    Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Rem, RemAssign, Sub, SubAssign,
};

/// What may stand to the right of a big integer's operator: a big integer, a reference to one, or a
/// primitive integer.
pub trait BigOperand {
    /// The operand as a big integer.
    fn as_big(&self) -> Cow<'_, BigInt>;
}

impl<T: Borrow<BigInt>> BigOperand for T {
    fn as_big(&self) -> Cow<'_, BigInt> {
        Cow::Borrowed(self.borrow())
    }
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl From<$type> for BigInt {
            fn from(number: $type) -> Self {
                Self::from_magnitude(number < <$type>::default(), number.abs_diff(0) as u128)
            }
        }
        impl BigOperand for $type {
            fn as_big(&self) -> Cow<'_, BigInt> {
                Cow::Owned(BigInt::from(*self))
            }
        }
        impl TryFrom<&BigInt> for $type {
            type Error = std::num::ParseIntError;
            #[inline]
            fn try_from(number: &BigInt) -> Result<Self, Self::Error> {
                number.to_string().parse()
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl From<bool> for BigInt {
    fn from(is_one: bool) -> Self {
        Self::from(u8::from(is_one))
    }
}

/// Implements an operator for values and references, from what it does to two references.
macro_rules! operator {
    ($Operator:ident $operate:ident, $Assign:ident $assign:ident, $result:expr) => {
        impl<T: BigOperand> $Operator<T> for &BigInt {
            type Output = BigInt;
            fn $operate(self, other: T) -> BigInt {
                let operate: fn(&BigInt, &BigInt) -> BigInt = $result;
                operate(self, &other.as_big())
            }
        }
        impl<T: BigOperand> $Operator<T> for BigInt {
            type Output = BigInt;
            fn $operate(self, other: T) -> BigInt {
                (&self).$operate(other)
            }
        }
        impl<T: BigOperand> $Assign<T> for BigInt {
            fn $assign(&mut self, other: T) {
                *self = (&*self).$operate(other);
            }
        }
        impl $Operator<BigInt> for i64 {
            type Output = BigInt;
            fn $operate(self, other: BigInt) -> BigInt {
                BigInt::from(self).$operate(other)
            }
        }
        impl $Operator<&BigInt> for i64 {
            type Output = BigInt;
            fn $operate(self, other: &BigInt) -> BigInt {
                BigInt::from(self).$operate(other)
            }
        }
    };
}
operator!(Add add, AddAssign add_assign, |one, other| one.plus(other.is_negative, &other.limbs));
operator!(Sub sub, SubAssign sub_assign, |one, other| one.plus(!other.is_negative, &other.limbs));
operator!(Mul mul, MulAssign mul_assign, |one, other| {
    BigInt::of_limbs(one.is_negative != other.is_negative, multiply(&one.limbs, &other.limbs))
});
operator!(Div div, DivAssign div_assign, |one, other| one.divide(other).0);
operator!(Rem rem, RemAssign rem_assign, |one, other| one.divide(other).1);

impl Neg for BigInt {
    type Output = Self;

    fn neg(self) -> Self {
        Self::of_limbs(!self.is_negative, self.limbs)
    }
}

impl Neg for &BigInt {
    type Output = BigInt;

    fn neg(self) -> BigInt {
        -self.clone()
    }
}

impl<T: BigOperand> Sum<T> for BigInt {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::default(), Add::add)
    }
}

/// It multiplies in pairs, so k factors of n digits in all take O(n log n log k).
impl<T: BigOperand> Product<T> for BigInt {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        let mut parts = Vec::from_iter(factors.map(|it| Self::from(1) * it));
        while parts.len() > 1 {
            parts = parts.chunks(2).map(|it| it.iter().fold(Self::from(1), Mul::mul)).collect();
        }
        parts.pop().unwrap_or(Self::from(1))
    }
}

impl Number for BigInt {
    fn from_small(small: u8) -> Self {
        Self::from(small)
    }
}

impl Whole for BigInt {
    fn remainder(&self, divisor: &Self) -> Self {
        self % divisor
    }

    fn magnitude(&self) -> Option<Self> {
        Some(self.abs())
    }

    fn times(&self, factor: &Self) -> Option<Self> {
        Some(self * factor)
    }
}
