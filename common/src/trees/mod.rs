//! Trees: their paths, their subtrees and their centres. Nothing here recurses.

mod ancestry;
mod bfs_order;
mod centroid_parts;
mod centroids;
mod diameter;
mod distances;
mod heavy_light;
mod link_cut;
mod merging;
mod path_folds;
mod rerooting;
mod rooted;
mod shapes;
#[cfg(feature = "views")]
mod views;
mod virtual_tree;

pub use centroid_parts::{for_each_centroid, CentroidPart};
pub use centroids::centroid_tree;
pub use diameter::{diameter, weighted_diameter};
pub use distances::TreeDistances;
pub use heavy_light::{HeavyLight, Stretch};
pub use link_cut::LinkCutTree;
pub use merging::small_to_large;
pub use path_folds::PathFolds;
pub use rerooting::reroot;
pub use rooted::RootedTree;
pub use shapes::{hashes_by_root, subtree_hashes};
pub use virtual_tree::VirtualTree;
