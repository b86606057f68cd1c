//! Integers under a modulus.

mod integer;
mod modulus;
mod operators;

pub use integer::{Mod, Mod1000000007, Mod998244353, Modular, RuntimeMod};
pub use modulus::{Chosen, Fixed, Modulus};
pub use operators::Reducible;
