//! Number theory, counting and matrices. Modular integers, `pow_mod` and `crt` are ac-library's.

mod divisibility;
mod elimination;
mod factorials;
mod factoring;
mod integer;
mod matrix;
mod montgomery;
mod primality;
mod primes;
mod real_equations;
mod ring;
mod sieve;

pub use divisibility::{gcd, lcm};
pub use factorials::Factorials;
pub use factoring::{divisors, prime_factors};
pub use integer::Integer;
pub use matrix::Matrix;
pub use primality::is_prime;
pub use primes::primes_below;
pub(crate) use ring::Divisor;
pub use ring::Ring;
pub use sieve::Sieve;
