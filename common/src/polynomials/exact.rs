//! The product of polynomials with no modulus. Tested against the double loop in `i128`.

use super::fourier::cycle_for;
use super::three_primes::{combined, spectrum, transforms, BASE, PRODUCT};

const TOO_LARGE: &str = "a coefficient of the product does not fit an i64";
/// With a factor of up to so many terms, the double loop is faster.
const SHORT: usize = 64;
/// The product is checked by its value at this point, under this prime.
const CHECKING_POINT: i128 = 0x0123_4567_89AB_CDEF;
const CHECKING_PRIME: i128 = (1 << 61) - 1;

/// Entry `k` is the sum of `one[i] * other[j]` over `i + j == k`, exactly. It is empty if either is.
/// O(n log n), by transforms under three primes unless a factor is short.
///
/// # Panics
/// If an entry does not fit, or if transforms are needed for over 2^25 terms.
#[doc(alias = "convolution_i64")]
#[inline]
pub fn convolve_i64(one: &[i64], other: &[i64]) -> Vec<i64> {
    if one.is_empty() || other.is_empty() {
        return Vec::new();
    }
    let terms = one.len() + other.len() - 1;
    let (short, long) = if one.len() < other.len() { (one, other) } else { (other, one) };
    if short.len() <= SHORT && every_sum_fits(short, long) {
        let mut product = vec![0; terms];
        for (shift, factor) in short.iter().enumerate() {
            for (sum, term) in product[shift..].iter_mut().zip(long) {
                *sum += factor * term;
            }
        }
        return product;
    }
    let cycle = cycle_for(terms);
    let mut remainders = Vec::new();
    for transform in transforms(cycle) {
        let reduced = |term: &i64| term.rem_euclid(transform.prime.into()) as u32;
        let mut values = spectrum(&transform, one.iter().map(reduced), cycle);
        transform.multiply(&mut values, &spectrum(&transform, other.iter().map(reduced), cycle));
        transform.backward(&mut values);
        remainders.push(values);
    }
    let mut product = Vec::with_capacity(terms);
    for (low, high) in combined(&remainders).take(terms) {
        let rest = i128::from(low) + i128::from(BASE) * i128::from(high);
        let nearest_to_zero = if rest > PRODUCT / 2 { rest - PRODUCT } else { rest };
        product.push(i64::try_from(nearest_to_zero).expect(TOO_LARGE));
    }
    // An entry beyond the primes' product could have left a small remainder.
    let expected = checksum(one) * checksum(other) % CHECKING_PRIME;
    assert!(checksum(&product) == expected, "{TOO_LARGE}");
    product
}

/// Whether the double loop is sure not to overflow on its way.
#[inline]
fn every_sum_fits(short: &[i64], long: &[i64]) -> bool {
    let total = short.iter().fold(0, |total, term| term.unsigned_abs().saturating_add(total));
    let largest = long.iter().fold(0, |largest, term| term.unsigned_abs().max(largest));
    i64::try_from(total.saturating_mul(largest)).is_ok()
}

#[inline]
fn checksum(terms: &[i64]) -> i128 {
    let step = |sum: i128, &term: &i64| sum * CHECKING_POINT + i128::from(term);
    terms.iter().rev().fold(0, |sum, term| step(sum, term).rem_euclid(CHECKING_PRIME))
}
