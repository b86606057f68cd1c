//! Primitive roots, by trying each number on the prime factors of the group's order. Tested against
//! listing each number's powers.

use super::{is_prime, prime_factors};
use crate::numbers::Montgomery;

/// The least number whose powers leave every remainder but 0 under a prime. O(prime^(1/4)) on average
/// to factorise `prime - 1`, and then O(log^2 prime) for each number up to the answer, which is small.
///
/// # Panics
/// If the modulus is not prime.
#[inline]
pub fn primitive_root(prime: u64) -> u64 {
    assert!(is_prime(prime), "the modulus must be prime, and {prime} is not");
    if prime == 2 {
        return 1;
    }
    let (field, order) = (Montgomery::new(prime), prime - 1);
    let mut factors = prime_factors(order);
    factors.dedup();
    // A cycle that is shorter than the order divides the order over one of its prime factors.
    let is_root = |&number: &u64| {
        factors
            .iter()
            .all(|factor| field.mod_pow(field.encode(number), order / factor) != field.one)
    };
    (2..prime).find(is_root).expect("every prime has a primitive root")
}
