//! Exact fractions. Tested against arithmetic under a large prime.

use super::{gcd, Number, Whole};
use std::cmp::Ordering;
use std::fmt::{self, Debug, Display};

/// A fraction of signed integers or `BigInt`s, in lowest terms. The four operators take fractions,
/// references to them, or integers of type `T` on the right. An operation takes a few gcds.
///
/// # Panics
/// On division by zero, or if a product of a numerator and a denominator does not fit `T`. A sum of two
/// such products must fit too.
///
/// ```
/// # use common::numbers::*;
/// assert_eq!((Fraction::new(1, 6) + Fraction::new(1, 3)).to_string(), "1/2");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fraction<T = i64> {
    pub(super) numerator: T,
    pub(super) denominator: T,
}

fn times<T: Whole>(one: &T, other: &T) -> T {
    one.clone().checked_times(other.clone()).expect("a fraction has outgrown its type")
}

impl<T: Whole + Number> Fraction<T> {
    /// `numerator / denominator`.
    #[track_caller]
    pub fn new(numerator: T, denominator: T) -> Self {
        let zero = T::from(false);
        assert!(denominator != zero, "attempt to divide by zero");
        let mut shared = gcd(numerator.clone(), denominator.clone());
        if denominator < zero {
            shared = zero - shared;
        }
        Self { numerator: numerator / shared.clone(), denominator: denominator / shared }
    }

    /// An integer as a fraction.
    pub fn whole(number: T) -> Self {
        Self { numerator: number, denominator: T::from(true) }
    }

    /// It has the fraction's sign.
    pub fn numerator(&self) -> T {
        self.numerator.clone()
    }

    /// It is positive.
    pub fn denominator(&self) -> T {
        self.denominator.clone()
    }

    /// The greatest integer that is not above it.
    pub fn floor(&self) -> T {
        let was_rounded_up = self.numerator.left_over(&self.denominator) < T::from(false);
        self.numerator() / self.denominator() - T::from(was_rounded_up)
    }

    /// The least integer that is not below it.
    pub fn ceil(&self) -> T {
        self.floor() + T::from(self.denominator != T::from(true))
    }

    /// Its absolute value.
    pub fn abs(&self) -> Self {
        if self.numerator < T::from(false) {
            return -self;
        }
        self.clone()
    }

    /// One over it.
    #[track_caller]
    pub fn recip(&self) -> Self {
        Self::new(self.denominator(), self.numerator())
    }

    pub(super) fn plus(self, other: Self) -> Self {
        let shared = gcd(self.denominator(), other.denominator());
        let (own, others) = (self.denominator() / shared.clone(), other.denominator / shared);
        let sum = times(&self.numerator, &others) + times(&other.numerator, &own);
        Self::new(sum, times(&self.denominator, &others))
    }

    pub(super) fn scaled(self, numerator: T, denominator: T) -> Self {
        let (one, other) =
            (Self::new(self.numerator, denominator), Self::new(numerator, self.denominator));
        Self {
            numerator: times(&one.numerator, &other.numerator),
            denominator: times(&one.denominator, &other.denominator),
        }
    }
}

impl<T: Whole + Number> Default for Fraction<T> {
    fn default() -> Self {
        Self::whole(T::from(false))
    }
}

// `From<T>` for every `T` would make `Fraction<u8>` a `Ring`, and rule out the `impl` of `Number`.
macro_rules! from_integers {
    ($($type:ty)*) => {$(
        impl From<$type> for Fraction<$type> {
            fn from(number: $type) -> Self {
                Self::whole(number)
            }
        }
    )*};
}
from_integers!(i32 i64 i128);

impl<T: Whole + Number> Number for Fraction<T> {
    fn from_small(small: u8) -> Self {
        Self::whole(T::from_small(small))
    }
}

impl<T: Whole> Ord for Fraction<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        times(&self.numerator, &other.denominator).cmp(&times(&other.numerator, &self.denominator))
    }
}

impl<T: Whole> PartialOrd for Fraction<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: Display> Display for Fraction<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.numerator, self.denominator)
    }
}

impl<T: Display> Debug for Fraction<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, f)
    }
}
