//! Searching, and questions about ranges of an array that does not change.

mod binary;
mod compression;
mod increasing;
mod permutation;
mod prefix_sums;
mod sparse_table;

pub use binary::{first_true, first_true_float, last_true, last_true_float};
pub use compression::Compression;
pub use increasing::longest_increasing_subsequence;
pub use permutation::next_permutation;
pub use prefix_sums::{GridSums, PrefixSums};
pub use sparse_table::SparseTable;
