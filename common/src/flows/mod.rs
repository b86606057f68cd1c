//! Flows in networks, and the problems that a cut solves. Nothing here recurses.

mod bounds;
mod cheapest;
mod cover;
mod decomposition;
mod global_cut;
mod imbalance;
mod maximum;
mod potentials;
mod projects;
mod push_relabel;
mod residual;
mod scaling;
#[cfg(feature = "views")]
mod views;

pub use bounds::BoundedNetwork;
pub use cheapest::CostNetwork;
pub use cover::bipartite_vertex_cover;
pub use global_cut::global_minimum_cut;
pub use maximum::FlowNetwork;
pub use projects::ProjectSelection;
pub use residual::Pipe;
