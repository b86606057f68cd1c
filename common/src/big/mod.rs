//! Integers of any size.

mod big_int;
mod division;
mod long_product;
mod magnitude;
mod operators;
mod text;

pub use big_int::BigInt;
#[doc(hidden)]
pub use operators::BigOperand;
pub use text::NotAnInteger;
