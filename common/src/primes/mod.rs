//! Primes and divisors, and roots and logarithms under a modulus.

mod congruences;
mod factoring;
mod multiples;
mod primality;
mod prime_count;
mod sieve;
mod wheel;

pub use congruences::{log_mod, sqrt_mod};
pub use factoring::{divisors, prime_factors};
pub use multiples::{
    gcd_convolution, moebius, sum_over_divisors, sum_over_multiples, totients,
    undo_sum_over_divisors, undo_sum_over_multiples,
};
pub use primality::is_prime;
pub(crate) use primality::passes_miller_rabin;
pub use prime_count::count_primes;
pub use sieve::Sieve;
pub use wheel::{primes_below, primes_up_to};
