//! Questions about ranges of an array, whether it changes or not.

mod beats;
mod cartesian;
mod clamp_node;
mod fenwick;
mod inversions;
mod lazy_tree;
mod mo;
mod prefix_sums;
mod ready_made;
mod rectangles;
mod rules;
mod segment_tree;
mod sparse_table;
mod wavelet;

pub use beats::ClampTree;
pub use cartesian::cartesian_tree;
pub use fenwick::Fenwick;
#[doc(hidden)]
pub use inversions::range_inversions;
pub use lazy_tree::LazyTree;
pub use mo::{mo_order, mo_steps, Step};
pub use prefix_sums::{GridSums, PrefixSums};
pub use ready_made::{MaxTree, MinTree, RangeTree, SumTree};
pub use rectangles::RectangleSums;
pub use rules::{Closures, Rules};
pub(crate) use segment_tree::for_each_covering;
pub use segment_tree::SegmentTree;
pub use sparse_table::SparseTable;
pub(crate) use wavelet::indices_in;
pub use wavelet::WaveletMatrix;
