//! Graphs. Flows, strong components, 2-SAT and disjoint sets are ac-library's.

mod bridges;
mod cheapest;
mod graph;
mod grid;
mod matching;
mod negative_edges;
mod paths;
mod shortest_paths;
mod spanning_forest;
mod topological;

pub use bridges::{bridges, two_edge_connected_components};
pub(crate) use cheapest::Cheapest;
pub use graph::{Edge, Graph, Link};
pub use grid::{eight_neighbours, four_neighbours};
pub use matching::maximum_matching;
pub use negative_edges::{bellman_ford, floyd_warshall};
pub use paths::{Paths, Weight};
pub use shortest_paths::{breadth_first, dijkstra, zero_one_search};
pub use spanning_forest::minimum_spanning_forest;
pub use topological::topological_order;
