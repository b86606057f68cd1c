//! What goes into submissions. It uses only `std`, and compiles as edition 2021 and 2024.
//!
//! Everything counts from 0, takes a range in any form, and gives `None` where there is no answer.
//! Add what you like: `just bundle` takes only the items that a solution reaches.
//!
//! A large module is marked as a topic. The bundler reads it only if some code names it, and prunes
//! it even under `--no-prune`, as it would fill a submission.

pub mod bitmask;

#[doc(alias = "topic")]
pub mod recurrences;
#[doc(alias = "topic")]
pub mod states;

#[doc(alias = "topic")]
pub mod annealing;
#[doc(alias = "topic")]
pub mod big;
#[doc(alias = "topic")]
pub mod chance;
#[doc(alias = "topic")]
pub mod disjoint;
#[doc(alias = "topic")]
pub mod geometry;
#[doc(alias = "topic")]
pub mod graphs;
#[doc(alias = "topic")]
pub mod minima;
#[doc(alias = "topic")]
pub mod modular;
#[doc(alias = "topic")]
pub mod numbers;
#[doc(alias = "topic")]
pub mod ordered;
#[doc(alias = "topic")]
pub mod polynomials;
#[doc(alias = "topic")]
pub mod ranges;
#[doc(alias = "topic")]
pub mod searching;
#[doc(alias = "topic")]
pub mod strings;
#[doc(alias = "topic")]
pub mod trees;

mod any_range;
mod constraint;
mod debug;
mod squaring;
#[doc(alias = "topic")]
mod vectors;

pub use any_range::AnyRange;
pub use bitmask::{BitSet, Memo};
pub use constraint::{require, Violation};
pub use recurrences::{memoise, memoise_any, recurse, tabulate};

pub use common_runtime::{run, run_files, run_stdio, Output, Scan, Scanner};
#[doc(hidden)]
pub use common_runtime::{Answer, Decimal, Literal, Method, Reader, ANSWER_MARK};

/// The tutorial's programs are doctests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/bitmask-dp.md")]
struct Tutorial;

/// So is the README's.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
