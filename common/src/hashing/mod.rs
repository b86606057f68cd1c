//! Hash maps and sets that are fast, and that no input can be prepared against.

mod hasher;
mod maps;

#[doc(hidden)]
pub use hasher::{FastHasher, FastState};
pub use maps::{FastMap, FastNew, FastSet};
