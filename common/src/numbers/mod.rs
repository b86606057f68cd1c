//! Number theory, counting and matrices. `crt` and `floor_sum` are ac-library's.

mod bareiss;
mod congruences;
mod divisibility;
mod divisor;
mod elimination;
mod entry;
mod factorials;
mod factoring;
mod fraction;
mod fraction_operators;
mod matrix;
mod matrix_operators;
mod montgomery;
mod multiples;
mod primality;
mod prime_count;
mod primes;
mod real_equations;
mod reduction;
mod residues;
mod sieve;
mod traits;
mod widening;

pub use congruences::{log_mod, sqrt_mod};
pub use divisibility::{extended_gcd, gcd, lcm};
pub(crate) use divisor::Divisor;
pub use entry::Entry;
pub use factorials::Factorials;
pub use factoring::{divisors, prime_factors};
pub use fraction::Fraction;
pub use matrix::Matrix;
pub(crate) use montgomery::Montgomery;
pub use multiples::{
    gcd_convolution, moebius, sum_over_divisors, sum_over_multiples, totients,
    undo_sum_over_divisors, undo_sum_over_multiples,
};
pub use primality::is_prime;
pub use prime_count::count_primes;
pub use primes::primes_below;
pub use sieve::Sieve;
pub use traits::{Cost, Integer, Number, Ring, Whole};
pub(crate) use widening::{integer_bits, narrowed, widened};
