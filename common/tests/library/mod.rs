//! Each algorithm against a naive version, on seeded small inputs from the empty one up.

mod arithmetic;
mod automata;
mod big;
mod bitmask;
mod by_hand;
mod chance;
mod collections;
mod connectivity;
mod conventions;
mod convex;
mod counting;
mod drafts;
mod faster_dp;
mod flow_proofs;
mod flows;
mod geometry;
mod graphs;
mod index;
mod memo;
mod modular;
mod number_theory;
mod numbers;
mod ordered;
mod own_types;
mod prelude;
mod range_queries;
mod reachability;
mod reals;
mod recurrences;
mod rolling;
mod searching;
mod series_counts;
mod shapes;
mod sparse_ranges;
mod steps;
mod strings;
mod suffixes;
#[path = "../support/mod.rs"]
mod support;
mod tree_folds;
mod tree_parts;
mod trees;
mod views;

use support::{for_sizes, numbers, panic_of, ranges};

type Mint = ac_library::ModInt998244353;
