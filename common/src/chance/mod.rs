//! Randomness that differs in each run, so that no input can be prepared against it.

mod random;

pub use random::Random;

// Earlier paths.
#[doc(hidden)]
pub use crate::hashing::{FastHasher, FastMap, FastNew, FastSet, FastState};
