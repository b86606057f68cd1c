//! Collections that keep an order: of their values, or of their positions.

mod binary_trie;
mod fold_queue;
mod integer_set;
mod multiset;
mod sequence;
#[cfg(feature = "views")]
mod views;
mod xor_basis;

pub use binary_trie::BinaryTrie;
pub use fold_queue::FoldQueue;
pub use integer_set::IntegerSet;
pub use multiset::Multiset;
pub use sequence::Sequence;
pub use xor_basis::XorBasis;
