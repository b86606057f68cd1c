//! Trees: their paths, their subtrees and their centres. Nothing here recurses.

mod centroids;
mod descent;
mod diameter;
mod heavy_light;
mod link_cut;
mod path_folds;
mod rerooting;
mod rooted;

pub use centroids::centroid_tree;
pub use diameter::{diameter, weighted_diameter};
pub use heavy_light::{HeavyLight, Stretch};
pub use link_cut::LinkCutTree;
pub use path_folds::PathFolds;
pub use rerooting::reroot;
pub use rooted::RootedTree;
