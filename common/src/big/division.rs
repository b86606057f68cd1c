//! Division: long division for short numbers, and by Newton's reciprocal for long ones.

use super::magnitude::{compare, trimmed};
use super::{BigInt, BASE};

/// With a divisor or a quotient of up to so many limbs, long division is faster.
const SHORT: usize = 64;

impl BigInt {
    /// `/` and `%` at once, in the time of one.
    ///
    /// # Panics
    /// If the divisor is zero.
    pub fn divide(&self, divisor: &Self) -> (Self, Self) {
        assert!(!divisor.limbs.is_empty(), "attempt to divide by zero");
        let (quotient, remainder) = div_rem(&self.limbs, &divisor.limbs);
        let is_negative = self.is_negative != divisor.is_negative;
        (Self::of_limbs(is_negative, quotient), Self::of_limbs(self.is_negative, remainder))
    }
}

/// The quotient and the remainder of two magnitudes. The divisor is not zero.
fn div_rem(dividend: &[u32], divisor: &[u32]) -> (Vec<u32>, Vec<u32>) {
    if compare(dividend, divisor).is_lt() {
        return (Vec::new(), dividend.to_vec());
    }
    let places = dividend.len() - divisor.len() + 1;
    #[cfg(not(feature = "small"))]
    if places.min(divisor.len()) > SHORT {
        return by_reciprocal(dividend, divisor, places);
    }
    long_division(dividend, divisor)
}

/// For a quotient of up to so many places. It is quick only as long products are.
fn by_reciprocal(dividend: &[u32], divisor: &[u32], places: usize) -> (Vec<u32>, Vec<u32>) {
    let (dividend, divisor) =
        (BigInt::of_limbs(false, dividend.to_vec()), BigInt::of_limbs(false, divisor.to_vec()));
    let top = shifted_right(&dividend, divisor.limbs.len() - 2);
    let mut quotient = shifted_right(&(top * reciprocal(&divisor, places)), places + 2);
    let mut remainder = dividend - &quotient * &divisor;
    // The estimate is off by a unit or two.
    while remainder.is_negative {
        (quotient, remainder) = (quotient - 1, remainder + &divisor);
    }
    while remainder >= divisor {
        (quotient, remainder) = (quotient + 1, remainder - &divisor);
    }
    (quotient.limbs, remainder.limbs)
}

fn shifted_right(number: &BigInt, places: usize) -> BigInt {
    BigInt::of_limbs(number.is_negative, number.limbs.get(places..).unwrap_or_default().to_vec())
}

fn shifted_left(limbs: &[u32], places: usize) -> BigInt {
    BigInt::of_limbs(false, [&vec![0; places], limbs].concat())
}

/// `BASE^(length + places) / divisor`, to within a few units.
fn reciprocal(divisor: &BigInt, places: usize) -> BigInt {
    let divisor = shifted_right(divisor, divisor.limbs.len().saturating_sub(places + 3));
    let length = divisor.limbs.len();
    if places <= SHORT {
        return BigInt::of_limbs(
            false,
            long_division(&shifted_left(&[1], length + places).limbs, &divisor.limbs).0,
        );
    }
    let half = places / 2 + 2;
    let rough = reciprocal(&divisor, half);
    let error = shifted_left(&[1], length + half) - divisor * &rough;
    let negligible = (length + half).saturating_sub(places + 2);
    let correction = &rough * shifted_right(&error, negligible);
    shifted_left(&rough.limbs, places - half)
        + shifted_right(&correction, length + 2 * half - places - negligible)
}

fn long_division(dividend: &[u32], divisor: &[u32]) -> (Vec<u32>, Vec<u32>) {
    // The limbs from the divisor's third highest up give each of the quotient's, to within one.
    let lowest = divisor.len().saturating_sub(3);
    let top = |limbs: &[u32]| {
        limbs[lowest..].iter().rfold(0.0, |top, &limb| top * BASE as f64 + f64::from(limb))
    };
    let (mut rest, divisor_top) = ([dividend, &[0]].concat(), top(divisor));
    let mut quotient = vec![0; rest.len() - divisor.len()];
    for place in (0..quotient.len()).rev() {
        let window = &mut rest[place..=place + divisor.len()];
        // It is made a little too small, so that taking it away leaves nothing negative.
        let mut guess = (top(window) / divisor_top - 0.001) as u32;
        subtract_multiple(window, divisor, guess);
        while window[divisor.len()] > 0 || compare(&window[..divisor.len()], divisor).is_ge() {
            subtract_multiple(window, divisor, 1);
            guess += 1;
        }
        quotient[place] = guess;
    }
    (trimmed(quotient), trimmed(rest))
}

/// The window has one limb more than the divisor.
fn subtract_multiple(window: &mut [u32], divisor: &[u32], times: u32) {
    let mut owed = 0;
    for (limb, &factor) in window.iter_mut().zip(divisor) {
        let due = owed + u64::from(factor) * u64::from(times) + (BASE - 1 - u64::from(*limb));
        (*limb, owed) = ((BASE - 1 - due % BASE) as u32, due / BASE);
    }
    window[divisor.len()] -= owed as u32;
}
