//! Sets of bits, and transforms of tables indexed by sets.

mod bit_set;
mod convolutions;
mod indexing;
mod partitions;
mod set_operators;
mod subsets;
mod sums;
mod wide_bit_set;
mod wide_operators;

pub use bit_set::{BitSet, Members};
pub use convolutions::{and_convolution, or_convolution, subset_convolution, xor_convolution};
pub use partitions::{partitions_by_count, set_exp, set_log};
pub use subsets::AllSets;
pub use sums::{
    sum_over_subsets, sum_over_supersets, undo_sum_over_subsets, undo_sum_over_supersets,
};
pub use wide_bit_set::{WideBitSet, WideMembers};
