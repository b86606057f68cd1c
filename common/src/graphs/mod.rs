//! Graphs. Flows, strong components and 2-SAT are ac-library's.

mod all_pairs;
mod assignment;
mod biconnected;
mod blossoms;
mod bridges;
mod colouring;
mod covers;
mod graph;
mod grid;
mod heights;
mod matching;
mod negative_edges;
mod paths;
mod rounding;
mod shortest_paths;
mod spanning_forest;
mod steiner;
mod topological;
mod walks;

pub use all_pairs::floyd_warshall;
pub use assignment::cheapest_assignment;
pub use biconnected::{biconnected_components, cut_vertices};
pub use blossoms::general_matching;
pub use bridges::{bridges, two_edge_connected_components};
pub use colouring::chromatic_number;
pub use graph::{Edge, Graph, Link};
pub use grid::{eight_neighbours, four_neighbours};
pub use matching::{bipartite_matching, maximum_matching};
pub use negative_edges::bellman_ford;
pub use paths::{Paths, Weight};
pub use shortest_paths::{breadth_first, dijkstra, zero_one_search};
pub use spanning_forest::minimum_spanning_forest;
pub use steiner::steiner_tree;
pub use topological::topological_order;
pub use walks::{euler_trail, find_cycle, Walk};
