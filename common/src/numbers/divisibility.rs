//! Common divisors and multiples, by Euclid's algorithm. Tested against trying every number.

use super::{Number, Whole};

/// The greatest common divisor, which is never negative; that of 0 and 0 is 0. O(log of the smaller).
///
/// # Panics
/// If it does not fit, which needs a signed type's `MIN` with itself or with 0.
pub fn gcd<T: Whole>(mut one: T, mut other: T) -> T {
    while other != T::default() {
        (other, one) = (one.remainder(&other), other);
    }
    one.magnitude().expect("the gcd does not fit its type")
}

/// The least common multiple, which is never negative. With 0 it is 0. O(log of the smaller).
///
/// # Panics
/// If it does not fit. [`checked_lcm`] gives `None` then.
#[track_caller]
pub fn lcm<T: Whole>(one: T, other: T) -> T {
    checked_lcm(one, other)
        .expect("the lcm does not fit its type; `checked_lcm` gives None for that")
}

/// The least common multiple, which is never negative, or `None` if it does not fit. With 0 it is 0.
/// O(log of the smaller). For a plain value there is [`lcm`].
pub fn checked_lcm<T: Whole>(one: T, other: T) -> Option<T> {
    let zero = T::default();
    if one == zero || other == zero {
        return Some(zero);
    }
    let (one, other) = (one.magnitude()?, other.magnitude()?);
    (one.clone() / gcd(one, other.clone())).times(&other)
}

/// `(g, x, y)` with `one * x + other * y == g`, the gcd, for a signed type. Neither `x` nor `y` is
/// larger than the larger argument, or than 1. O(log of the smaller).
///
/// # Panics
/// If the type is unsigned and a factor would be negative, or if the gcd does not fit, as in [`gcd`].
#[doc(alias = "ext_gcd", alias = "extgcd")]
pub fn extended_gcd<T: Whole + Number>(one: T, other: T) -> (T, T, T) {
    let (zero, unit) = (T::default(), T::from(true));
    // Each is a remainder, and the factors that make it.
    let mut last = [one, unit.clone(), zero.clone()];
    let mut next = [other, zero.clone(), unit.clone()];
    while next[0] != zero {
        // The factors of the remainder 0 are not needed, and may not fit.
        if last[0].remainder(&next[0]) == zero {
            last = next;
            break;
        }
        assert!(zero.clone() - unit.clone() < zero, "extended_gcd needs a signed type");
        let quotient = last[0].clone() / next[0].clone();
        for (entry, taken) in last.iter_mut().zip(&next) {
            *entry = entry.clone() - quotient.clone() * taken.clone();
        }
        std::mem::swap(&mut last, &mut next);
    }
    let [shared, x, y] = last;
    if shared < zero {
        let shared = shared.magnitude().expect("the gcd does not fit its type");
        return (shared, zero.clone() - x, zero - y);
    }
    (shared, x, y)
}
