//! A tree with a root. Tested against walking up from each vertex.

use crate::graphs::Graph;

/// Each vertex's parent, depth and subtree size. For a DP over subtrees with no recursion, go
/// through `order` backward.
///
/// ```
/// # use common::trees::*;
/// # use common::graphs::Graph;
/// let tree = RootedTree::new(&Graph::undirected(3, &[(0, 1), (1, 2)]), 2);
/// assert_eq!((tree.parents[0], tree.depths[0], tree.sizes[1]), (Some(1), 2, 2));
/// ```
#[derive(Clone, Debug)]
pub struct RootedTree {
    /// `None` for the root.
    pub parents: Vec<Option<usize>>,
    /// In edges from the root.
    pub depths: Vec<usize>,
    /// Each counts the vertex itself.
    pub sizes: Vec<usize>,
    /// The vertices by depth, so that each comes after its parent.
    pub order: Vec<usize>,
}

impl RootedTree {
    /// Hangs a tree from one of its vertices. O(n).
    ///
    /// Make the graph with `Graph::undirected`, unless every edge is known to lead from a parent to
    /// its child. The edges of a directed graph are followed only forward.
    ///
    /// # Panics
    /// If the graph is not a tree, or if it is directed and an edge leads toward the root.
    pub fn new<W: Copy>(graph: &Graph<W>, root: usize) -> Self {
        let vertices = graph.vertex_count();
        let (mut parents, mut depths) = (vec![None; vertices], vec![0; vertices]);
        let (mut order, mut entrances) = (vec![root], vec![None; vertices]);
        let unreached = if graph.is_directed {
            "the graph is not connected by edges that lead away from the root; use Graph::undirected"
        } else {
            "the graph is not connected"
        };
        for place in 0..vertices {
            let vertex = *order.get(place).expect(unreached);
            let entrance = entrances[vertex];
            for edge in graph.edges(vertex).filter(|edge| Some(edge.index) != entrance) {
                assert!(edge.to != root && parents[edge.to].is_none(), "the graph has a cycle");
                (parents[edge.to], entrances[edge.to]) = (Some(vertex), Some(edge.index));
                depths[edge.to] = depths[vertex] + 1;
                order.push(edge.to);
            }
        }
        let mut sizes = vec![1; vertices];
        for &vertex in order.iter().rev() {
            if let Some(parent) = parents[vertex] {
                sizes[parent] += sizes[vertex];
            }
        }
        Self { parents, depths, sizes, order }
    }

    /// The tree with root 0 in which vertex `i + 1` has the parent `parents[i]`. O(n).
    ///
    /// # Panics
    /// If that is not a tree.
    pub fn from_parents(parents: &[usize]) -> Self {
        let edges: Vec<(usize, usize)> = parents.iter().copied().zip(1..).collect();
        Self::new(&Graph::directed(parents.len() + 1, &edges), 0)
    }
}
