//! Exact fractions. Tested against arithmetic under a large prime.

use crate::numbers::{checked_add, from_i128, gcd, to_i128, Number, Whole};
use crate::Print;
use std::cmp::Ordering;
use std::fmt::{self, Debug, Display};

/// A fraction of signed integers or `BigInt`s, in lowest terms. The four operators take fractions,
/// references to them, or integers of type `T` on the right. An operation takes a few gcds.
///
/// # Panics
/// In any build: on division by zero, or if a result in lowest terms does not fit `T`. A numerator of
/// `T::MIN` cannot be negated, subtracted or divided by. With `i128`, a sum must fit before it is
/// reduced too. Comparing never panics.
#[doc(alias = "Rational")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fraction<T = i64> {
    pub(super) numerator: T,
    pub(super) denominator: T,
}

const OUTGROWN: &str = "a fraction has outgrown its type";

impl<T: Whole + Number> Fraction<T> {
    /// `numerator / denominator`.
    #[track_caller]
    pub fn new(numerator: T, denominator: T) -> Self {
        let zero = T::default();
        assert!(denominator != zero, "attempt to divide by zero");
        // The gcd of `MIN` with these would not fit.
        if numerator == zero || numerator == denominator {
            return Self::whole(T::from(numerator != zero));
        }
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

    /// The numerator in lowest terms, which has the fraction's sign.
    pub fn numerator(&self) -> T {
        self.numerator.clone()
    }

    /// The denominator in lowest terms, which is positive.
    pub fn denominator(&self) -> T {
        self.denominator.clone()
    }

    /// The greatest integer that is not above it.
    pub fn floor(&self) -> T {
        let was_rounded_up = self.numerator.remainder(&self.denominator) < T::default();
        self.numerator() / self.denominator() - T::from(was_rounded_up)
    }

    /// The least integer that is not below it.
    pub fn ceil(&self) -> T {
        self.floor() + T::from(self.denominator != T::from(true))
    }

    /// The absolute value.
    pub fn abs(&self) -> Self {
        if self.numerator < T::default() {
            return -self;
        }
        self.clone()
    }

    /// The reciprocal.
    #[track_caller]
    pub fn recip(&self) -> Self {
        Self::new(self.denominator(), self.numerator())
    }

    pub(super) fn plus(self, other: Self) -> Self {
        self.checked_plus(&other).or_else(|| self.plus_in_i128(&other)).expect(OUTGROWN)
    }

    /// The sum, where it fits only once it is reduced.
    fn plus_in_i128(&self, other: &Self) -> Option<Self> {
        let widen =
            |it: &Self| Some(Fraction::new(to_i128(it.numerator())?, to_i128(it.denominator())?));
        let Fraction { numerator, denominator } = widen(self)?.checked_plus(&widen(other)?)?;
        Some(Self { numerator: from_i128(numerator)?, denominator: from_i128(denominator)? })
    }

    fn checked_plus(&self, other: &Self) -> Option<Self> {
        let shared = gcd(self.denominator(), other.denominator());
        let (own, others) = (self.denominator() / shared.clone(), other.denominator() / shared);
        let first = self.numerator.times(&others)?;
        let second = other.numerator.times(&own)?;
        Some(Self::new(checked_add(first, second)?, self.denominator.times(&others)?))
    }

    pub(super) fn negated(self) -> Self {
        let zero = T::default();
        let numerator = if self.numerator > zero {
            Some(zero.clone() - self.numerator).filter(|negative| *negative < zero)
        } else {
            self.numerator.magnitude()
        };
        Self { numerator: numerator.expect(OUTGROWN), ..self }
    }

    pub(super) fn scaled(self, numerator: T, denominator: T) -> Self {
        let (one, other) =
            (Self::new(self.numerator, denominator), Self::new(numerator, self.denominator));
        Self {
            numerator: one.numerator.times(&other.numerator).expect(OUTGROWN),
            denominator: one.denominator.times(&other.denominator).expect(OUTGROWN),
        }
    }
}

impl<T: Whole + Number> Default for Fraction<T> {
    fn default() -> Self {
        Self::whole(T::default())
    }
}

// `From<T>` for every `T` would put `Fraction<u8>` under the blanket `impl` of `Number`.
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

    fn divides_exactly() -> bool {
        true
    }
}

impl<T: Whole> Ord for Fraction<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        let cross_product = |one: &Self, other: &Self| one.numerator.times(&other.denominator);
        if let (Some(left), Some(right)) = (cross_product(self, other), cross_product(other, self))
        {
            return left.cmp(&right);
        }
        // As with continued fractions: first the whole parts, then one over what they leave.
        let whole_part = |it: &Self| it.numerator.clone() / it.denominator.clone();
        let rest = |it: &Self| it.numerator.remainder(&it.denominator);
        let whole_and_sign = |it: &Self| (whole_part(it), rest(it).cmp(&T::default()));
        let inverse_of_rest = |it: &Self| Self {
            numerator: it.denominator.clone(),
            denominator: rest(it).magnitude().expect("it is less than the denominator"),
        };
        whole_and_sign(self).cmp(&whole_and_sign(other)).then_with(|| {
            match whole_and_sign(self).1 {
                Ordering::Less => inverse_of_rest(self).cmp(&inverse_of_rest(other)),
                Ordering::Equal => Ordering::Equal,
                Ordering::Greater => inverse_of_rest(other).cmp(&inverse_of_rest(self)),
            }
        })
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

impl<T: Display> Print for Fraction<T> {
    fn each_word(&self, add: &mut dyn FnMut(&dyn Display)) {
        add(self);
    }
}

impl<T: Display> Debug for Fraction<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, f)
    }
}
