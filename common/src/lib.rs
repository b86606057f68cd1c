//! What goes into submissions. It uses only `std`, and compiles as edition 2021 and 2024. Add what you
//! like: `just bundle` takes only the items that a solution reaches. A solution starts with
//! `use common::prelude::*;`, and the search box knows the usual names, such as DSU or NTT.
//!
//! # The floor plan
//! A topic uses only those on lower layers, and those before it on its own.
//!
//! | layer | topics |
//! | --- | --- |
//! | 6 | [`prelude`], which only re-exports |
//! | 5 | [`trees`], [`flows`] |
//! | 4 | [`graphs`], [`strings`], [`geometry`], [`ordered`], [`minima`], [`reals`] |
//! | 3 | [`ranges`], [`disjoint`], [`states`], [`matrices`], [`big`], [`fractions`], [`counting`] |
//! | 2 | [`recurrences`], [`polynomials`], [`primes`], [`searching`] |
//! | 1 | [`bitmask`], [`modular`] |
//! | 0 | `any_range`, `squaring`, `constraint`, `debug`, `views`, [`numbers`], [`steps`], [`hashing`], [`chance`], [`annealing`] |
//!
//! Below them all is the runtime: [`Scanner`], [`Output`] and the functions that run a solution.
//!
//! The rules that every item follows are in `docs/library.md`, which also leads to a few lines that use
//! each. These pages give each item's complexity and limits.

#![cfg_attr(feature = "small", allow(unused))]

pub mod bitmask;

// The bundler reads a module with this mark only if some code names it. It prunes it even under
// `--no-prune`, as it would fill a submission.
#[doc(alias = "topic")]
pub mod annealing;
#[doc(alias = "topic")]
pub mod big;
#[doc(alias = "topic")]
pub mod chance;
#[doc(alias = "topic")]
pub mod counting;
#[doc(alias = "topic")]
pub mod disjoint;
#[doc(alias = "topic")]
pub mod flows;
#[doc(alias = "topic")]
pub mod fractions;
#[doc(alias = "topic")]
pub mod geometry;
#[doc(alias = "topic")]
pub mod graphs;
#[doc(alias = "topic")]
pub mod hashing;
#[doc(alias = "topic")]
pub mod matrices;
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
pub mod prelude;
#[doc(alias = "topic")]
pub mod primes;
#[doc(alias = "topic")]
pub mod ranges;
#[doc(alias = "topic")]
pub mod reals;
#[doc(alias = "topic")]
pub mod recurrences;
#[doc(alias = "topic")]
pub mod searching;
#[doc(alias = "topic")]
pub mod states;
#[doc(alias = "topic")]
pub mod steps;
#[doc(alias = "topic")]
pub mod strings;
#[doc(alias = "topic")]
pub mod trees;

mod any_range;
mod constraint;
mod debug;
mod squaring;
#[cfg(feature = "views")]
mod views;

pub use any_range::AnyRange;
pub use bitmask::BitSet;
pub use constraint::{require, Violation};
pub use recurrences::{memoise, memoise_any, recurse, tabulate, Memo};

pub use common_runtime::{run, run_files, run_stdio, Output, Print, Scan, Scanner};

/// The tutorial's programs are doctests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/bitmask-dp.md")]
struct Tutorial;

/// The cheat sheet's programs are doctests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/cheat-sheet.md")]
struct CheatSheet;

/// So are those of the pages by topic.
#[cfg(doctest)]
#[doc = include_str!("../../docs/library/geometry.md")]
#[doc = include_str!("../../docs/library/graphs.md")]
#[doc = include_str!("../../docs/library/maths.md")]
#[doc = include_str!("../../docs/library/strings.md")]
#[doc = include_str!("../../docs/library/structures.md")]
struct Topics;

/// The README's program is a doctest.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
