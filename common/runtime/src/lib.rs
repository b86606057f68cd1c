//! The program around a solution: what reads its input, calls it and prints its answer.
//!
//! Solutions use it through `common`. It is a crate of its own so that the tools, which depend on
//! it, are not rebuilt or stopped by an edit to the library.

mod buffer;
mod class;
mod decimal;
mod digits;
mod items;
mod literal;
mod output;
mod print;
mod program;
pub mod report;
mod scan;
mod scanner;
#[cfg(feature = "share-stdin")]
mod shared_stdin;
#[cfg(feature = "local")]
pub mod source;
mod stdio;
#[cfg(feature = "local")]
mod stream_use;

/// With this mark, a submission has only the methods that it calls, even under `--no-prune`.
#[doc(alias = "topic")]
mod printing;
#[doc(alias = "topic")]
mod reading;

#[doc(hidden)]
pub use buffer::Buffer;
pub use class::{run, Answer, Method, ANSWER_MARK};
pub use literal::{Literal, Reader};
pub use output::{after_output, Output};
pub use print::Print;
pub use program::{BadInput, BAD_INPUT_STATUS};
pub use scan::Scan;
pub use scanner::Scanner;
pub use stdio::{run_files, run_stdio};
#[cfg(feature = "local")]
pub use stream_use::{StreamUse, SHARE_STREAMS};
