//! The product of polynomials. Tested against the double loop.

use super::fourier::{cycle_for, Fourier};
use crate::modular::{Modular, Modulus};

/// With a factor of up to so many terms, the double loop is faster.
const SHORT: usize = 24;

/// Entry `k` is the sum of `one[i] * other[j]` over `i + j == k`. It is empty if either is. O(n log n),
/// and three times as fast under a prime such as 998244353.
///
/// # Panics
/// If the product has over 2^25 terms.
#[doc(alias = "convolution", alias = "ntt", alias = "fft")]
pub fn convolve<M: Modulus>(one: &[Modular<M>], other: &[Modular<M>]) -> Vec<Modular<M>> {
    if one.is_empty() || other.is_empty() {
        return Vec::new();
    }
    let terms = one.len() + other.len() - 1;
    if one.len().min(other.len()) <= SHORT {
        let mut product = vec![Modular::raw(0); terms];
        for (shift, &factor) in one.iter().enumerate() {
            for (sum, &term) in product[shift..].iter_mut().zip(other) {
                *sum += factor * term;
            }
        }
        return product;
    }
    let fourier = Fourier::new(terms);
    let mut product = fourier.product(one, &fourier.spectrum(other, cycle_for(terms)));
    product.truncate(terms);
    product
}

/// The first terms, or all if there are fewer.
pub(super) fn head<T>(terms: &[T], count: usize) -> &[T] {
    &terms[..count.min(terms.len())]
}

pub(super) fn resized<M: Modulus>(mut terms: Vec<Modular<M>>, count: usize) -> Vec<Modular<M>> {
    terms.resize(count, Modular::raw(0));
    terms
}

pub(super) fn reversed<T: Copy>(terms: &[T]) -> Vec<T> {
    terms.iter().rev().copied().collect()
}

pub(super) fn derivative<M: Modulus>(terms: &[Modular<M>]) -> Vec<Modular<M>> {
    terms.iter().enumerate().skip(1).map(|(degree, term)| term * degree).collect()
}
