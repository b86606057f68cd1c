//! Moves a polynomial sideways, by the binomial theorem and one product. Tested against Horner's rule.

use super::convolve;
use crate::modular::{Modular, Modulus};

/// The coefficients of `polynomial(x + shift)`, as many as it has. O(n log n).
///
/// # Panics
/// Unless the modulus is a prime of at least n, the number of terms. That may be up to 2^24.
#[doc(alias = "polynomial_shift")]
pub fn taylor_shift<M: Modulus>(polynomial: &[Modular<M>], shift: Modular<M>) -> Vec<Modular<M>> {
    Modular::<M>::require_prime_modulus();
    let (count, prime) = (polynomial.len(), M::get());
    assert!(count <= prime as usize, "{count} terms need a modulus of at least that, not {prime}");
    // With each term times its degree's factorial, term `i` adds `shift^j / j!` of itself to `i - j`.
    let (mut scaled, mut shares) = (polynomial.to_vec(), vec![Modular::raw(1); count]);
    let mut factorial = Modular::raw(1);
    for degree in 1..count {
        factorial *= degree;
        scaled[degree] *= factorial;
        shares[degree] = shares[degree - 1] * shift;
    }
    let over_factorials = |terms: &mut [Modular<M>]| {
        let mut share = factorial.reciprocal();
        for degree in (1..count).rev() {
            terms[degree] *= share;
            share *= degree;
        }
    };
    over_factorials(&mut shares);
    shares.reverse();
    let mut shifted = convolve(&scaled, &shares).split_off(count.saturating_sub(1));
    over_factorials(&mut shifted);
    shifted
}
