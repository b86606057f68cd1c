//! The library at the edges of its types, its tolerances and its stated costs. Generic code runs on a
//! narrow type against a wide one, so that small inputs reach the edges.
//!
//! A judge's build does not check for overflow, so these must also pass under `cargo test --release`.

mod conditions;
mod convex;
mod everyday;
mod faster_dp;
mod floats;
mod flows;
mod geometry;
mod graph_floats;
mod graph_weights;
mod graphs;
mod long_paths;
mod matrices;
mod number_theory;
mod numbers;
mod ranges;
mod reals;
mod sparse_ranges;
#[path = "../support/mod.rs"]
mod support;
mod texts;
