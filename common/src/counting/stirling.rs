//! Rows of Stirling numbers, by products of polynomials. Tested against their triangles.

use super::Factorials;
use crate::modular::{Modular, Modulus};
use crate::polynomials::{convolve, convolve_all, taylor_shift};
use crate::primes::Sieve;

/// Only so many rows have products that are short enough for the transforms.
const ROWS: usize = 1 << 24;

/// Entry `k` of `0..=n` is how many permutations of `n` things have `k` cycles. These are the
/// coefficients of `x (x + 1) ... (x + n - 1)`; for the signed numbers, negate those where `n - k` is
/// odd. Any modulus will do. O(n log n) under a prime that is over `n`, and otherwise O(n log^2 n).
///
/// # Panics
/// If `n` is 2^24 or more.
#[doc(alias = "stirling1")]
pub fn stirling_first_kind<M: Modulus>(n: usize) -> Vec<Modular<M>> {
    assert!(n < ROWS, "a row of Stirling numbers must be below {ROWS}");
    let factor = |constant: usize| [Modular::new(constant), Modular::new(1)];
    if n == 0 || n >= M::get() as usize || !M::is_prime() {
        return convolve_all((0..n).map(factor));
    }
    // The second half of the factors are the first half, shifted.
    let first_half = stirling_first_kind(n / 2);
    let row = convolve(&first_half, &taylor_shift(&first_half, Modular::new(n / 2)));
    if n % 2 == 1 {
        return convolve(&factor(n - 1), &row);
    }
    row
}

/// Entry `k` of `0..=n` is the ways to split `n` different things into `k` groups, which have no order
/// and are not empty. O(n log n).
///
/// # Panics
/// Unless the modulus is a prime that is over `n`, and `n` is below 2^24.
#[doc(alias = "stirling2")]
pub fn stirling_second_kind<M: Modulus>(n: usize) -> Vec<Modular<M>> {
    assert!(n < ROWS, "a row of Stirling numbers must be below {ROWS}");
    Modular::<M>::require_prime_modulus();
    assert!(n < M::get() as usize, "row {n} needs a modulus over that, not {}", M::get());
    // The nth power of each number. Only a prime's is not a product of two earlier ones.
    let (sieve, mut powers) = (Sieve::new(n), Vec::<Modular<M>>::with_capacity(n + 1));
    for base in 0..=n {
        powers.push(match sieve.least_factor(base) {
            Some(factor) if factor < base => powers[factor] * powers[base / factor],
            _ => Modular::new(base).pow(n as u64),
        });
    }
    // By inclusion and exclusion, entry k is the sum of `i^n / i! * (-1)^j / j!` over `i + j == k`.
    let (factorials, mut signs) = (Factorials::<Modular<M>>::new(n), Vec::with_capacity(n + 1));
    for (index, power) in powers.iter_mut().enumerate() {
        let share = factorials.inverse_factorial(index);
        *power *= share;
        signs.push(if index % 2 == 0 { share } else { -share });
    }
    let mut row = convolve(&powers, &signs);
    row.truncate(n + 1);
    row
}
