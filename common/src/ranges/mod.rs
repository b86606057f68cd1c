//! Questions about ranges of an array, whether it changes or not.

mod beats;
mod cartesian;
mod clamp_node;
mod dynamic_lazy_tree;
mod dynamic_tree;
mod fenwick;
mod grid_fenwick;
mod interval_map;
mod lazy_tree;
mod mo;
mod partial_sums;
mod persistent_tree;
mod prefix_sums;
mod range_tree;
mod ready_made;
mod rectangles;
mod rules;
mod segment_tree;
mod sparse_fenwick;
mod sparse_table;
#[cfg(feature = "views")]
mod views;
mod wavelet;

pub use beats::ClampTree;
pub use cartesian::cartesian_tree;
pub use dynamic_lazy_tree::DynamicLazyTree;
pub use dynamic_tree::DynamicSegmentTree;
pub use fenwick::Fenwick;
pub use grid_fenwick::Fenwick2D;
pub use interval_map::IntervalMap;
pub use lazy_tree::LazyTree;
pub use mo::{mo_order, mo_steps, Step};
pub use persistent_tree::{PersistentTree, Version};
pub use prefix_sums::{GridSums, PrefixSums};
pub use range_tree::RangeTree;
pub use ready_made::{MaxTree, MinTree, SumTree};
pub use rectangles::RectangleSums;
pub use rules::{Closures, Rules};
pub(crate) use segment_tree::for_each_covering;
pub use segment_tree::SegmentTree;
pub use sparse_fenwick::SparseFenwick2D;
pub use sparse_table::SparseTable;
#[cfg(feature = "views")]
pub(crate) use views::caught_up;
pub(crate) use wavelet::indices_in;
pub use wavelet::WaveletMatrix;
