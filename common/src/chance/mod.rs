//! Randomness that differs in each run, so that no input can be prepared against it.

mod random;

pub use random::Random;
