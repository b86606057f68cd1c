//! Exact fractions, and searches among them.

mod fraction;
mod operators;
mod stern_brocot;

pub use fraction::Fraction;
pub use stern_brocot::{best_fraction, fraction_search};
