//! The work that goes over every byte of a case or an answer: decoding, reading literals and comparing.
//!
//! It is a crate of its own so that it alone is optimised, while the other tools build quickly. A generic
//! function would be compiled with its caller, so what takes time here is not generic.

pub mod compare;
pub mod literal;

mod decoding;
mod excerpts;

pub use decoding::decode;
pub use excerpts::{clip, excerpt, line_of};
