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

/// How many decimal digits a limb holds.
const LIMB_DIGITS: usize = 9;
/// 10^LIMB_DIGITS. A call of `pow` here would bring every other `pow` into a submission.
const BASE: u64 = 1_000_000_000;
