//! What generic code asks of a number, and common divisors.
//!
//! | trait | asks for | its zero | is implemented by |
//! | --- | --- | --- | --- |
//! | [`Cost`] | `+`, `<`, `Copy` | `default()` | integers, floats, `Duration` |
//! | [`Number`] | `+`, `-`, `*` | `from_small(0)` | integers but `i8`, floats, modular integers, `Fraction`, `BigInt` |
//! | [`Integer`] | a built-in integer | `default()` | those |
//!
//! Where a signature says `Whole`, it takes any [`Integer`] or a `BigInt`. No trait has a `zero()`, as
//! that would clash with the one in the crate `num` for a solution that imports both.

mod builtin;
mod cheapest;
pub(crate) mod costs;
mod divisibility;
mod divisor;
mod montgomery;
mod traits;

pub use divisibility::{checked_lcm, extended_gcd, gcd, lcm};
pub use traits::{Cost, Integer, Number};

#[cfg(feature = "views")]
pub(crate) use builtin::wrapping_difference;
pub(crate) use builtin::{
    checked_add, checked_mul, from_f64, from_i128, has_exact_order, integer_bits, is_builtin,
    is_float, is_unsigned, to_f64, to_i128, two_sum, widened, WHOLE_LIMIT,
};
pub(crate) use cheapest::Cheapest;
pub(crate) use divisor::Divisor;
pub(crate) use montgomery::{inverse_of_odd, Montgomery};
pub(crate) use traits::{add_term_by_term, Whole};
