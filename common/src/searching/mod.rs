//! Searching: on the answer, among sorted values, and through subsequences and permutations.

mod binary;
mod compression;
mod increasing;
mod inversions;
mod permutation;
mod ternary;

pub use binary::{first_true, first_true_float, last_true, last_true_float};
pub use compression::Compression;
pub use increasing::{increasing_lengths, longest_increasing_subsequence};
pub use inversions::count_inversions;
pub use permutation::next_permutation;
pub use ternary::{ternary_search, ternary_search_float};
