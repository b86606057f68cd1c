//! Distances in a tree with weights. Tested against walking along each path.

use super::{HeavyLight, RootedTree};
use crate::graphs::Graph;
use crate::numbers::Number;

/// The sum of the weights between any two vertices of a tree. A weight may be negative.
///
/// A distance is a difference of sums from vertex 0, so it overflows and rounds as a sum of
/// [`PrefixSums`](crate::ranges::PrefixSums) does.
#[doc(alias = "weighted_distance")]
#[derive(Clone)]
pub struct TreeDistances<W> {
    chains: HeavyLight,
    from_root: Vec<W>,
}

impl<W: Number + Copy> TreeDistances<W> {
    /// O(n).
    ///
    /// # Panics
    /// If the graph is not a tree, or if it is directed and an edge leads toward vertex 0.
    pub fn new(graph: &Graph<W>) -> Self {
        let tree = RootedTree::new(graph, 0);
        let mut from_root = vec![W::from_small(0); graph.vertex_count()];
        for &vertex in &tree.order {
            for edge in graph.edges(vertex) {
                if tree.parent(vertex) != Some(edge.to) {
                    from_root[edge.to] = from_root[vertex] + edge.weight;
                }
            }
        }
        Self { chains: HeavyLight::new(&tree), from_root }
    }

    /// The length of the path between two vertices, in the time of [`HeavyLight::lca`].
    pub fn distance(&self, one: usize, other: usize) -> W {
        let top = self.from_root[self.chains.lca(one, other)];
        (self.from_root[one] - top) + (self.from_root[other] - top)
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use std::fmt::{self, Debug};

    /// Each vertex's parent and distance from vertex 0:
    /// `TreeDistances { parents: [None, Some(0)], from_root: [0, 5] }`.
    impl<W: Debug> Debug for TreeDistances<W> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.debug_struct("TreeDistances")
                .field("parents", &self.chains.parents())
                .field("from_root", &self.from_root)
                .finish()
        }
    }
}
