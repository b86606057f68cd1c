//! The operators of fractions. Each takes values or references.

use super::Fraction;
use crate::numbers::{Number, Whole};
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

/// What may stand to the right of a fraction's operator: a fraction, a reference to one, or an integer.
pub trait FractionOperand<T> {
    /// The operand as a fraction.
    fn into_fraction(self) -> Fraction<T>;
}

impl<T> FractionOperand<T> for Fraction<T> {
    fn into_fraction(self) -> Self {
        self
    }
}

impl<T: Clone> FractionOperand<T> for &Fraction<T> {
    fn into_fraction(self) -> Fraction<T> {
        self.clone()
    }
}

impl<T: Whole + Number> FractionOperand<T> for T {
    fn into_fraction(self) -> Fraction<T> {
        Fraction::whole(self)
    }
}

macro_rules! operator {
    ($Operator:ident $operate:ident, $Assign:ident $assign:ident, $result:expr) => {
        impl<T: Whole + Number, Other: FractionOperand<T>> $Operator<Other> for Fraction<T> {
            type Output = Self;
            fn $operate(self, other: Other) -> Self {
                let operate: fn(Self, Self) -> Self = $result;
                operate(self, other.into_fraction())
            }
        }
        impl<T: Whole + Number, Other: FractionOperand<T>> $Operator<Other> for &Fraction<T> {
            type Output = Fraction<T>;
            fn $operate(self, other: Other) -> Fraction<T> {
                self.clone().$operate(other)
            }
        }
        impl<T: Whole + Number, Other: FractionOperand<T>> $Assign<Other> for Fraction<T> {
            fn $assign(&mut self, other: Other) {
                *self = self.clone().$operate(other);
            }
        }
    };
}
operator!(Add add, AddAssign add_assign, Self::plus);
operator!(Sub sub, SubAssign sub_assign, |one, other| one.plus(-other));
operator!(Mul mul, MulAssign mul_assign, |one, other| one.scaled(other.numerator, other.denominator));
operator!(Div div, DivAssign div_assign, |one, other| one.scaled(other.denominator, other.numerator));

impl<T: Whole + Number> Neg for Fraction<T> {
    type Output = Self;

    fn neg(self) -> Self {
        self.negated()
    }
}

impl<T: Whole + Number> Neg for &Fraction<T> {
    type Output = Fraction<T>;

    fn neg(self) -> Fraction<T> {
        -self.clone()
    }
}

impl<T: Whole + Number, Term: FractionOperand<T>> Sum<Term> for Fraction<T> {
    fn sum<I: Iterator<Item = Term>>(terms: I) -> Self {
        terms.fold(Self::default(), Add::add)
    }
}

impl<T: Whole + Number, Factor: FractionOperand<T>> Product<Factor> for Fraction<T> {
    fn product<I: Iterator<Item = Factor>>(factors: I) -> Self {
        factors.fold(Self::whole(T::from(true)), Mul::mul)
    }
}
