//! A tree with a root. Tested against walking up from each vertex.

use super::descent::descent;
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
    /// If the graph is not a tree or lacks the root, or if it is directed and an edge leads toward the root.
    pub fn new<W: Copy>(graph: &Graph<W>, root: usize) -> Self {
        let visits = descent(graph, root);
        let mut parents = vec![None; visits.len()];
        for visit in &visits[1..] {
            parents[visit.vertex as usize] = Some(visits[visit.parent as usize].vertex as usize);
        }
        let order = Vec::from_iter(visits.iter().map(|visit| visit.vertex as usize));
        let (depths, sizes) = depths_and_sizes(&parents, order.iter().copied());
        Self { parents, depths, sizes, order }
    }

    /// The tree with root 0 in which vertex `i + 1` has the parent `parents[i]`. O(n).
    ///
    /// # Panics
    /// If that is not a tree.
    #[inline]
    pub fn from_parents(parents: &[usize]) -> Self {
        if parents.iter().enumerate().any(|(before, &parent)| parent > before) {
            let edges: Vec<(usize, usize)> = parents.iter().copied().zip(1..).collect();
            return Self::new(&Graph::directed(parents.len() + 1, &edges), 0);
        }
        // Each parent comes before its children, so no search is needed.
        let parents = Vec::from_iter([None].into_iter().chain(parents.iter().copied().map(Some)));
        let (depths, sizes) = depths_and_sizes(&parents, 0..parents.len());
        let mut starts = vec![0_u32; parents.len() + 1];
        depths.iter().for_each(|&depth| starts[depth + 1] += 1);
        (0..parents.len()).for_each(|depth| starts[depth + 1] += starts[depth]);
        let mut order = vec![0; parents.len()];
        for (vertex, &depth) in depths.iter().enumerate() {
            order[starts[depth] as usize] = vertex;
            starts[depth] += 1;
        }
        Self { parents, depths, sizes, order }
    }
}

/// `downward` has each vertex after its parent.
fn depths_and_sizes(
    parents: &[Option<usize>],
    downward: impl DoubleEndedIterator<Item = usize> + Clone,
) -> (Vec<usize>, Vec<usize>) {
    let (mut depths, mut sizes) = (vec![0; parents.len()], vec![1; parents.len()]);
    let edges = downward.filter_map(|vertex| Some((parents[vertex]?, vertex)));
    edges.clone().for_each(|(parent, child)| depths[child] = depths[parent] + 1);
    edges.rev().for_each(|(parent, child)| sizes[parent] += sizes[child]);
    (depths, sizes)
}
