//! Randomness that differs in each run, so that no input can be prepared against it.

mod hashing;
mod making;
mod random;

pub use hashing::{FastHasher, FastMap, FastSet, FastState};
pub use making::FastNew;
pub use random::Random;
