//! The operators of matrices. Each takes values or references.

use super::Matrix;
use crate::modular::{Modular, Modulus};
use crate::numbers::Number;
use std::borrow::Borrow;
use std::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

/// What may stand to the right of `matrix *`: a matrix, a column as a vector, array or slice, or a
/// number of the entries' type.
pub trait Factor<T> {
    /// A matrix or a vector.
    type Product;
    /// `matrix * self`.
    fn multiplied_by(&self, matrix: &Matrix<T>) -> Self::Product;
}

impl<T: Number> Factor<T> for Matrix<T> {
    type Product = Self;

    fn multiplied_by(&self, matrix: &Self) -> Self {
        matrix.product(self)
    }
}

impl<T: Number> Factor<T> for [T] {
    type Product = Vec<T>;

    fn multiplied_by(&self, matrix: &Matrix<T>) -> Vec<T> {
        assert_eq!(matrix.columns, self.len(), "the vector needs an entry for each column");
        let add = |sum: T, (one, other): (&T, &T)| sum + one.clone() * other.clone();
        matrix.rows.iter().map(|row| row.iter().zip(self).fold(T::from_small(0), add)).collect()
    }
}

/// Implements `Factor` for numbers. It cannot be done for every `T`, which might be a reference.
macro_rules! scalars {
    ($($type:ty)*) => {$(
        impl Factor<$type> for $type {
            type Product = Matrix<Self>;
            #[inline]
            fn multiplied_by(&self, matrix: &Matrix<Self>) -> Matrix<Self> {
                matrix.scaled(*self)
            }
        }
    )*};
}
scalars!(i32 i64 i128 u32 u64 usize f64);

impl<M: Modulus> Factor<Self> for Modular<M> {
    type Product = Matrix<Self>;

    fn multiplied_by(&self, matrix: &Matrix<Self>) -> Matrix<Self> {
        matrix.scaled(*self)
    }
}

/// Implements `Factor` for a type by what it holds.
macro_rules! holds_a_factor {
    ($([$($generics:tt)*] $holder:ty => $held:ty;)*) => {$(
        impl<T: Number, $($generics)*> Factor<T> for $holder {
            type Product = <$held as Factor<T>>::Product;
            fn multiplied_by(&self, matrix: &Matrix<T>) -> Self::Product {
                <$held>::multiplied_by(self, matrix)
            }
        }
    )*};
}
holds_a_factor! {
    [] Vec<T> => [T];
    [const N: usize] [T; N] => [T];
    [F: Factor<T> + ?Sized] &F => F;
    [F: Factor<T> + ?Sized] &mut F => F;
    [F: Factor<T> + ?Sized] Box<F> => F;
    [F: Factor<T> + ?Sized] std::rc::Rc<F> => F;
}

impl<T: Number, F: Factor<T>> Mul<F> for &Matrix<T> {
    type Output = F::Product;

    fn mul(self, factor: F) -> F::Product {
        factor.multiplied_by(self)
    }
}

impl<T: Number, F: Factor<T>> Mul<F> for Matrix<T> {
    type Output = F::Product;

    fn mul(self, factor: F) -> F::Product {
        factor.multiplied_by(&self)
    }
}

impl<T: Number, F: Factor<T, Product = Self>> MulAssign<F> for Matrix<T> {
    fn mul_assign(&mut self, factor: F) {
        *self = factor.multiplied_by(self);
    }
}

macro_rules! entry_by_entry {
    ($Operator:ident $operate:ident, $Assign:ident $assign:ident) => {
        impl<T: Number, Other: Borrow<Matrix<T>>> $Operator<Other> for &Matrix<T> {
            type Output = Matrix<T>;
            fn $operate(self, other: Other) -> Matrix<T> {
                let other: &Matrix<T> = other.borrow();
                assert_eq!(self.size(), other.size(), "the matrices differ in size");
                Matrix::from_fn(self.rows.len(), self.columns, |row, column| {
                    self[row][column].clone().$operate(other[row][column].clone())
                })
            }
        }
        impl<T: Number, Other: Borrow<Self>> $Operator<Other> for Matrix<T> {
            type Output = Self;
            fn $operate(self, other: Other) -> Self {
                (&self).$operate(other)
            }
        }
        impl<T: Number, Other: Borrow<Self>> $Assign<Other> for Matrix<T> {
            fn $assign(&mut self, other: Other) {
                *self = (&*self).$operate(other);
            }
        }
    };
}
entry_by_entry!(Add add, AddAssign add_assign);
entry_by_entry!(Sub sub, SubAssign sub_assign);

impl<T: Number> Neg for Matrix<T> {
    type Output = Self;

    fn neg(self) -> Self {
        -&self
    }
}

impl<T: Number> Neg for &Matrix<T> {
    type Output = Matrix<T>;

    fn neg(self) -> Matrix<T> {
        Matrix::zeros(self.rows.len(), self.columns) - self
    }
}
