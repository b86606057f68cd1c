//! Randomness that differs in each run, so that no input can be prepared against it.

mod hashing;
mod random;

pub use hashing::{FastHasher, FastMap, FastNew, FastSet, FastState};
pub use random::Random;
