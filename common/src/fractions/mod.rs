//! Exact fractions.

mod fraction;
mod operators;

pub use fraction::Fraction;
