//! What goes into submissions. It uses only `std`, and compiles as edition 2021 and 2024.
//!
//! Add what you like: `just bundle` takes only the items that a solution reaches.

mod bit_set;
mod constraint;
mod memo;

pub use bit_set::BitSet;
pub use constraint::{require, Violation};
pub use memo::Memo;

pub use common_runtime::{run, run_files, run_stdio, Output, Scan, Scanner};
#[doc(hidden)]
pub use common_runtime::{Answer, Literal, Method, Reader, ANSWER_MARK};
