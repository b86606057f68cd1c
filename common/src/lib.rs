//! What goes into submissions. It uses only `std`, and compiles as edition 2021 and 2024.
//!
//! Add what you like: `just bundle` takes only the items that a solution reaches.

mod bit_set;
mod class;
mod constraint;
mod digits;
mod literal;
mod memo;
mod output;
mod scanner;
mod stack;
mod stdio;

pub use bit_set::BitSet;
pub use class::{run, Answer, Method, ANSWER_MARK};
pub use constraint::{require, Violation};
pub use literal::{Literal, Reader};
pub use memo::Memo;
pub use output::Output;
pub use scanner::{Scan, Scanner};
pub use stdio::run_stdio;
