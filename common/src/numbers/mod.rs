//! Number theory, counting and matrices. `crt` and `floor_sum` are ac-library's.

mod divisibility;
mod divisor;
mod elimination;
mod factorials;
mod factoring;
mod matrix;
mod matrix_operators;
mod montgomery;
mod primality;
mod primes;
mod real_equations;
mod sieve;
mod traits;

pub use divisibility::{gcd, lcm};
pub(crate) use divisor::Divisor;
pub use factorials::Factorials;
pub use factoring::{divisors, prime_factors};
pub use matrix::Matrix;
pub use primality::is_prime;
pub use primes::primes_below;
pub use sieve::Sieve;
pub use traits::{Cost, Integer, Number, Ring, Whole};
