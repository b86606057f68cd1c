//! Disjoint sets of the numbers `0..n`. Each type panics on a number that is not below n.

mod plain;
mod potentials;
mod rounded;
mod timeline;
mod undoable;
#[cfg(feature = "views")]
mod views;

pub use plain::DisjointSets;
pub use potentials::PotentialSets;
pub use timeline::Timeline;
pub use undoable::UndoableSets;
