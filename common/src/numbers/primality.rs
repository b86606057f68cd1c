//! The Miller-Rabin test, with bases that make it exact. Tested against a sieve, and on the
//! composites that fool fewer bases.

use super::montgomery::Montgomery;

pub(super) const SMALL_PRIMES: [u64; 16] =
    [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53];
/// A number below this with no small factor is prime.
const LEAST_ROUGH_COMPOSITE: u64 = 59 * 59;
/// With 2, these bases leave no composite below 2^32 (Jaeschke), and these none below 2^64 (Sinclair).
const BASES_32: [u64; 2] = [7, 61];
const BASES_64: [u64; 6] = [325, 9375, 28178, 450775, 9780504, 1795265022];

/// Whether a number is prime. O(log n).
///
/// ```
/// # use common::numbers::*;
/// assert!(is_prime(998_244_353) && !is_prime(u64::MAX) && !is_prime(1));
/// ```
pub fn is_prime(number: u64) -> bool {
    for prime in SMALL_PRIMES {
        if number % prime == 0 {
            return number == prime;
        }
    }
    if number < LEAST_ROUGH_COMPOSITE {
        return number > 1;
    }
    // The first base alone rules out nearly every composite.
    let field = Montgomery::new(number);
    passes(field, [2])
        && if number >> 32 == 0 { passes(field, BASES_32) } else { passes(field, BASES_64) }
}

/// Whether the modulus looks prime to every base, each of which is below it. They are raised side
/// by side, as a processor can do several multiplications at once.
fn passes<const N: usize>(field: Montgomery, bases: [u64; N]) -> bool {
    let halvings = (field.modulus - 1).trailing_zeros();
    let (mut exponent, minus_one) = ((field.modulus - 1) >> halvings, field.modulus - field.one);
    let (mut squares, mut powers) = (bases.map(|base| field.hold(base)), [field.one; N]);
    while exponent > 0 {
        if exponent % 2 == 1 {
            for base in 0..N {
                powers[base] = field.multiply(powers[base], squares[base]);
            }
        }
        for square in &mut squares {
            *square = field.multiply(*square, *square);
        }
        exponent /= 2;
    }
    // Under a prime, squaring can come to 1 only by way of -1.
    powers.into_iter().all(|power| {
        let squarings =
            std::iter::successors(Some(power), |&last| Some(field.multiply(last, last)));
        power == field.one || squarings.take(halvings as usize).any(|square| square == minus_one)
    })
}
