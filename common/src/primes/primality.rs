//! A primality test that is exact for every `u64`. Tested against the sieve, and on composites that
//! fool either half of it.

use crate::numbers::Montgomery;
use std::iter::successors;

pub(super) const SMALL_PRIMES: [u64; 16] =
    [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53];
/// A number below this with no small factor is prime.
const LEAST_ROUGH_COMPOSITE: u64 = 59 * 59;

/// Whether a number is prime. O(log n).
#[doc(alias = "miller_rabin")]
pub fn is_prime(number: u64) -> bool {
    for prime in SMALL_PRIMES {
        if number % prime == 0 {
            return number == prime;
        }
    }
    if number < LEAST_ROUGH_COMPOSITE {
        return number > 1;
    }
    // Baillie and PSW's pair of tests: no composite below 2^64 passes both.
    let field = Montgomery::new(number);
    passes_miller_rabin(field) && passes_lucas(field)
}

/// Whether the modulus is a strong probable prime to base 2.
pub fn passes_miller_rabin(field: Montgomery) -> bool {
    let halvings = (field.modulus - 1).trailing_zeros();
    let minus_one = field.modulus - field.one;
    let power = field.mod_pow(field.encode(2), (field.modulus - 1) >> halvings);
    // Under a prime, squaring can come to 1 only by way of -1.
    let squarings = successors(Some(power), |&last| Some(field.multiply(last, last)));
    power == field.one || squarings.take(halvings as usize).any(|square| square == minus_one)
}

/// Whether the modulus is an extra strong Lucas probable prime. The sequence is
/// `V(0) = 2`, `V(1) = p`, `V(k + 1) = p V(k) - V(k - 1)`, for the first `p` from 3 on
/// such that `p^2 - 4` is no square under the modulus.
fn passes_lucas(field: Montgomery) -> bool {
    let mut parameter = 3;
    loop {
        match jacobi(parameter * parameter - 4, field.modulus) {
            -1 => break,
            0 => return false,
            _ => parameter += 1,
        }
    }
    let (parameter, two) = (field.encode(parameter), field.encode(2));
    let at_double = |term: u64| field.subtract(field.multiply(term, term), two);
    let halvings = (field.modulus + 1).trailing_zeros();
    let index = (field.modulus + 1) >> halvings;
    // These are V(k) and V(k + 1), where k is as much of the index as has been read.
    let (mut term, mut next) = (two, parameter);
    for bit in (0..=index.ilog2()).rev() {
        let between = field.subtract(field.multiply(term, next), parameter);
        let is_set = (index >> bit) & 1 == 1;
        let doubled = at_double(if is_set { next } else { term });
        (term, next) = if is_set { (between, doubled) } else { (doubled, between) };
    }
    if term == two || term == field.modulus - two {
        return field.multiply(parameter, term) == field.multiply(two, next);
    }
    let doublings = successors(Some(term), |&last| Some(at_double(last)));
    doublings.take(halvings as usize - 1).any(|term| term == 0)
}

/// The Jacobi symbol of `top` over an odd `bottom`, by quadratic reciprocity.
fn jacobi(mut top: u64, mut bottom: u64) -> i32 {
    let mut sign = 1;
    while top != 0 {
        let twos = top.trailing_zeros();
        top >>= twos;
        if twos % 2 == 1 && matches!(bottom % 8, 3 | 5) {
            sign = -sign;
        }
        if top % 4 == 3 && bottom % 4 == 3 {
            sign = -sign;
        }
        (top, bottom) = (bottom % top, top);
    }
    if bottom == 1 {
        sign
    } else {
        0
    }
}
