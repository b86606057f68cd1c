//! What generic arithmetic asks of a type.

use std::ops::{Add, Div, Mul, Sub};

/// Numbers with `+`, `-` and `*`, whose zero and one come from a `u8`. Every such type is one: `i64`,
/// `f64` and `ac_library::ModInt998244353` alike.
pub trait Ring:
    Copy + PartialEq + From<u8> + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
}

impl<T: Copy + PartialEq + From<u8> + Add<Output = T> + Sub<Output = T> + Mul<Output = T>> Ring
    for T
{
}

/// A number to divide by many times. Dividing is slow under a modulus, where there is an inverse to
/// multiply by; integers have none, and divide exactly.
pub(crate) enum Divisor<T> {
    Inverse(T),
    Itself(T),
}

impl<T: Ring + Div<Output = T>> Divisor<T> {
    pub fn new(number: T) -> Self {
        let inverse = T::from(1) / number;
        if inverse * number == T::from(1) {
            Self::Inverse(inverse)
        } else {
            Self::Itself(number)
        }
    }

    #[inline]
    pub fn divide(&self, dividend: T) -> T {
        match *self {
            Self::Inverse(inverse) => dividend * inverse,
            Self::Itself(number) => dividend / number,
        }
    }
}
