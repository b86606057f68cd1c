//! Powers, inverses and the Chinese remainder theorem on built-in integers, by squaring and by Euclid's
//! algorithm. Tested against trying every number.

use crate::numbers::{extended_gcd, Integer};

/// `base^exponent` under any modulus, from 0 up to the modulus. The base may be negative, and `0^0`
/// is 1. O(log exponent).
///
/// # Panics
/// Unless the modulus is from 1 to 2^64 - 1.
#[doc(alias = "pow_mod", alias = "modpow")]
#[track_caller]
pub fn power_mod<T: Integer + TryInto<i128> + TryFrom<i128>>(
    base: T,
    exponent: u64,
    modulus: T,
) -> T {
    let (base, modulus) = residue(base, modulus);
    let times = |one, other| product_mod(one, other, modulus);
    below_modulus(crate::squaring::by_squaring(1 % modulus, base, exponent, times).into())
}

/// The number below the modulus whose product with this one leaves 1, or `None` if this one shares a
/// factor with the modulus. It may be negative, and the modulus need not be prime. O(log modulus).
///
/// # Panics
/// Unless the modulus is from 1 to 2^64 - 1.
///
/// ```
/// # use common::primes::*;
/// assert_eq!([3, -3, 4].map(|number| inverse_mod(number, 10)), [Some(7), Some(3), None]);
/// ```
#[doc(alias = "inv_mod", alias = "modinv")]
#[track_caller]
pub fn inverse_mod<T: Integer + TryInto<i128> + TryFrom<i128>>(number: T, modulus: T) -> Option<T> {
    let (number, modulus) = residue(number, modulus);
    let (shared, factor, _) = extended_gcd(i128::from(number), modulus.into());
    (shared == 1).then(|| below_modulus(factor.rem_euclid(modulus.into())))
}

/// `(least, period)`, where the numbers that leave each remainder under its modulus are
/// `least + k * period` and `0 <= least < period`. It is `None` if the remainders disagree.
///
/// The period is the lcm of the moduli, which need not be coprime. A remainder may be negative or
/// over its modulus, and none at all give `(0, 1)`. O(log modulus) for each.
///
/// # Panics
/// Unless there is a modulus for each remainder. Also on a modulus that is not from 1 to 2^64 - 1, or
/// a period that does not fit both the type and an `i128`, unless earlier remainders have disagreed.
#[doc(alias = "crt")]
#[track_caller]
pub fn chinese_remainder<T: Integer + TryInto<i128> + TryFrom<i128>>(
    remainders: &[T],
    moduli: &[T],
) -> Option<(T, T)> {
    const TOO_LONG: &str = "the lcm of the moduli does not fit its type";
    assert_eq!(remainders.len(), moduli.len(), "each remainder needs a modulus");
    let (mut least, mut period) = (0_i128, 1_i128);
    for (&remainder, &modulus) in remainders.iter().zip(moduli) {
        let (remainder, modulus) = residue(remainder, modulus);
        // Whole periods must make up the gap, and `factor` of them make up `shared`.
        let gap = (i128::from(remainder) - least).rem_euclid(modulus.into());
        let (shared, factor, _) = extended_gcd(period, modulus.into());
        if gap % shared != 0 {
            return None;
        }
        let growth = i128::from(modulus) / shared;
        let periods =
            product_mod((gap / shared) as u64, factor.rem_euclid(growth) as u64, growth as u64);
        let longer = period.checked_mul(growth).expect(TOO_LONG);
        (least, period) = (least + period * i128::from(periods), longer);
    }
    let period = T::try_from(period).ok().expect(TOO_LONG);
    Some((below_modulus(least), period))
}

/// A number's remainder, which is not negative, and the modulus.
#[track_caller]
fn residue<T: Integer + TryInto<i128>>(number: T, modulus: T) -> (u64, u64) {
    let wide = |number: T| number.try_into().unwrap_or(i128::MAX);
    let is_in_range = (1..=u64::MAX.into()).contains(&wide(modulus));
    assert!(is_in_range, "a modulus must be from 1 to 2^64 - 1");
    let rest = number.remainder(modulus);
    let rest = if rest < T::default() { rest + modulus } else { rest };
    (wide(rest) as u64, wide(modulus) as u64)
}

fn below_modulus<T: TryFrom<i128>>(number: i128) -> T {
    T::try_from(number).ok().expect("it is less than a modulus of this type")
}

#[inline]
pub(super) fn product_mod(one: u64, other: u64, modulus: u64) -> u64 {
    match one.checked_mul(other) {
        Some(product) => product % modulus,
        None => (u128::from(one) * u128::from(other) % u128::from(modulus)) as u64,
    }
}
