//! Integers of any size.

mod big_int;
mod magnitude;
mod text;

pub use big_int::BigInt;
pub use text::NotAnInteger;
