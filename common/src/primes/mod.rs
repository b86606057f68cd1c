//! Primes and divisors, and powers, inverses, roots and logarithms under a modulus.

mod congruences;
mod factoring;
mod generators;
mod multiples;
mod primality;
mod prime_count;
mod quotients;
mod remainders;
mod sieve;
mod totient_sum;
mod wheel;

pub use congruences::{log_mod, sqrt_mod};
pub use factoring::{divisors, prime_factors};
pub use generators::primitive_root;
pub use multiples::{
    gcd_convolution, moebius, sum_over_divisors, sum_over_multiples, totients,
    undo_sum_over_divisors, undo_sum_over_multiples,
};
pub use primality::is_prime;
pub(crate) use primality::passes_miller_rabin;
pub use prime_count::count_primes;
pub use quotients::equal_quotients;
pub use remainders::{chinese_remainder, inverse_mod, power_mod};
pub use sieve::Sieve;
pub use totient_sum::totient_sum;
pub use wheel::primes_up_to;
