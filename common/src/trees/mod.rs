//! Rooted trees, and their paths as ranges for ac-library's segment and Fenwick trees.

mod heavy_light;
mod rooted;

pub use heavy_light::{HeavyLight, Stretch};
pub use rooted::RootedTree;
