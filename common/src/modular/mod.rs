//! Integers under a modulus.

mod chosen;
mod integer;
mod modulus;
mod operators;
pub(crate) mod vectors;

pub use chosen::Chosen;
pub use integer::{Mod, Mod1000000007, Mod998244353, Modular, RuntimeMod};
pub use modulus::{Fixed, Modulus};
#[doc(hidden)]
pub use operators::Reducible;
