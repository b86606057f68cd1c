//! Integers of any size.

mod big_int;
mod division;
mod magnitude;
mod operators;
mod text;

pub use big_int::BigInt;
pub use operators::BigOperand;
pub use text::NotAnInteger;
