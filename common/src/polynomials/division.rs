//! Division with a remainder. Tested by multiplying back.

use super::fourier::{cycle_for, Fourier};
use super::product::reversed;
use super::series::series_quotient;
use crate::modular::{Modular, Modulus};

/// The quotient and the remainder, with no zeros at their tops. O(n log n).
///
/// # Panics
/// If the divisor is zero, or its highest term has no inverse, or if either has over 2^25 terms.
pub fn divide_polynomials<M: Modulus>(
    dividend: &[Modular<M>],
    divisor: &[Modular<M>],
) -> (Vec<Modular<M>>, Vec<Modular<M>>) {
    let (dividend, divisor) = (trimmed(dividend), trimmed(divisor));
    assert!(!divisor.is_empty(), "cannot divide by the zero polynomial");
    if dividend.len() < divisor.len() {
        return (Vec::new(), dividend.to_vec());
    }
    let count = dividend.len() - divisor.len() + 1;
    let quotient = reversed(&series_quotient(&reversed(dividend), &reversed(divisor), count));
    // The remainder is shorter than this cycle, so wrapping round does not change it.
    let cycle = cycle_for(divisor.len() - 1);
    let wrapped = |terms: &[Modular<M>]| {
        let mut sums = vec![Modular::raw(0); cycle];
        terms.iter().enumerate().for_each(|(degree, term)| sums[degree & (cycle - 1)] += term);
        sums
    };
    let (fourier, mut remainder) = (Fourier::new(cycle), wrapped(dividend));
    let taken = fourier.product(&wrapped(&quotient), &fourier.spectrum(&wrapped(divisor), cycle));
    remainder.iter_mut().zip(taken).for_each(|(term, taken)| *term -= taken);
    remainder.truncate(trimmed(&remainder).len());
    (quotient, remainder)
}

fn trimmed<M: Modulus>(terms: &[Modular<M>]) -> &[Modular<M>] {
    &terms[..terms.iter().rposition(|term| term.val() != 0).map_or(0, |top| top + 1)]
}
