//! Questions about ranges of an array: first for arrays that change, then for those that do not.

mod beats;
mod cartesian;
mod clamp_node;
mod fenwick;
mod inversions;
mod lazy_tree;
mod mo;
mod ready_made;
mod rectangles;
mod rules;
mod segment_tree;
mod wavelet;

pub use beats::ClampTree;
pub use cartesian::cartesian_tree;
pub use fenwick::Fenwick;
pub use inversions::range_inversions;
pub use lazy_tree::LazyTree;
pub use mo::{mo_order, mo_steps, Step};
pub use ready_made::{MaxTree, MinTree, RangeTree, SumTree};
pub use rectangles::RectangleSums;
pub use rules::{Closures, Rules};
pub(crate) use segment_tree::for_each_covering;
pub use segment_tree::SegmentTree;
pub(crate) use wavelet::indices_in;
pub use wavelet::WaveletMatrix;
