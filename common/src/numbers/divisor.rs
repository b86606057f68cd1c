//! Dividing by one number many times.

use super::Number;
use std::ops::Div;

/// Dividing is slow under a modulus, where there is an inverse to multiply by. Integers have none,
/// and divide exactly.
pub enum Divisor<T> {
    Inverse(T),
    Itself(T),
}

impl<T: Number + Div<Output = T>> Divisor<T> {
    pub fn new(number: T) -> Self {
        let inverse = T::from_small(1) / number.clone();
        if inverse.clone() * number.clone() == T::from_small(1) {
            Self::Inverse(inverse)
        } else {
            Self::Itself(number)
        }
    }

    #[inline]
    pub fn divide(&self, dividend: T) -> T {
        match self {
            Self::Inverse(inverse) => dividend * inverse.clone(),
            Self::Itself(number) => dividend / number.clone(),
        }
    }
}
