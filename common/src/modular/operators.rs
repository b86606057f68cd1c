//! The arithmetic of modular integers.

use super::{Modular, Modulus};
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

/// What may stand for a modular integer: one of those, any integer, or a reference to either.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is neither an integer nor under this modulus",
    note = "for a `bool` or a float, write `as i64`; for another modulus, `.val()`"
)]
pub trait Reducible<M>: Copy {
    /// The value under the modulus.
    fn reduced(self) -> Modular<M>;
}

impl<M: Modulus> Reducible<M> for Modular<M> {
    fn reduced(self) -> Self {
        self
    }
}

impl<M, T: Reducible<M>> Reducible<M> for &T {
    fn reduced(self) -> Modular<M> {
        (*self).reduced()
    }
}

macro_rules! reducible {
    ($($type:ty)*) => {$(
        impl<M: Modulus> Reducible<M> for $type {
            fn reduced(self) -> Modular<M> {
                let magnitude = self.abs_diff(0) as u128;
                let rest = Modular::raw(match u64::try_from(magnitude) {
                    Ok(short) => M::reduce(short),
                    Err(_) => (magnitude % u128::from(M::get())) as u32,
                });
                if self > 0 { rest } else { -rest }
            }
        }
    )*};
}
reducible!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

macro_rules! from_integers {
    ($($type:ty)*) => {$(
        impl<M: Modulus> From<$type> for Modular<M> {
            fn from(number: $type) -> Self {
                Self::new(number)
            }
        }
    )*};
}
from_integers!(i32 i64 u32 u64 usize);

impl<M: Modulus> From<bool> for Modular<M> {
    fn from(is_one: bool) -> Self {
        Self::new(u8::from(is_one))
    }
}

#[inline]
fn difference<M: Modulus>(one: u32, other: u32) -> Modular<M> {
    let wrapped = one.wrapping_sub(other);
    Modular::raw(wrapped.wrapping_add(if one < other { M::get() } else { 0 }))
}

/// Implements an operator. Only `i64` may stand on the left: with a choice there, `(1 - x).pow(2)`
/// would not compile.
macro_rules! operator {
    ($Operator:ident $operate:ident, $Assign:ident $assign:ident, $result:expr) => {
        impl<M: Modulus, T: Reducible<M>> $Operator<T> for Modular<M> {
            type Output = Self;
            #[inline]
            fn $operate(self, other: T) -> Self {
                $result(self.val(), other.reduced().val())
            }
        }
        impl<M: Modulus, T: Reducible<M>> $Assign<T> for Modular<M> {
            #[inline]
            fn $assign(&mut self, other: T) {
                *self = (*self).$operate(other);
            }
        }
        impl<M: Modulus, T: Reducible<M>> $Operator<T> for &Modular<M> {
            type Output = Modular<M>;
            fn $operate(self, other: T) -> Modular<M> {
                (*self).$operate(other)
            }
        }
        impl<M: Modulus> $Operator<Modular<M>> for i64 {
            type Output = Modular<M>;
            fn $operate(self, other: Modular<M>) -> Modular<M> {
                Modular::new(self).$operate(other)
            }
        }
    };
}
operator!(Add add, AddAssign add_assign, |one, other| difference(one, M::get() - other));
operator!(Sub sub, SubAssign sub_assign, difference);
operator!(Mul mul, MulAssign mul_assign, |one, other| {
    Self::raw(M::reduce(u64::from(one) * u64::from(other)))
});
operator!(Div div, DivAssign div_assign, |one, other| Self::raw(other).reciprocal() * one);

impl<M: Modulus> Neg for Modular<M> {
    type Output = Self;

    fn neg(self) -> Self {
        difference(0, self.val())
    }
}

impl<M: Modulus, T: Reducible<M>> Sum<T> for Modular<M> {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::raw(0), Add::add)
    }
}

impl<M: Modulus, T: Reducible<M>> Product<T> for Modular<M> {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.fold(Self::new(1), Mul::mul)
    }
}
