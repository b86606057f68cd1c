//! Counting: factorials and binomials.

mod factorials;

pub use factorials::Factorials;
