//! A tree with a root. Tested against walking up from each vertex.

use super::bfs_order::bfs_order;
use crate::graphs::Graph;

/// Each vertex's parent, children, depth and subtree size. For a DP over subtrees with no recursion, go
/// through `order` backward.
#[doc(alias = "Tree")]
#[derive(Clone)]
pub struct RootedTree {
    /// Each vertex's parent, or `None` for the root.
    pub parents: Vec<Option<usize>>,
    /// Each vertex's depth, in edges from the root.
    pub depths: Vec<usize>,
    /// The size of each vertex's subtree, with the vertex itself.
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
        let visits = bfs_order(graph, root);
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
        // Each parent comes before its children, so a counting sort by depth replaces the search.
        let parents = Vec::from_iter([None].into_iter().chain(parents.iter().copied().map(Some)));
        let (depths, sizes) = depths_and_sizes(&parents, 0..parents.len());
        let mut starts = vec![0_u32; parents.len() + 1];
        for &depth in &depths {
            starts[depth + 1] += 1;
        }
        for depth in 0..parents.len() {
            starts[depth + 1] += starts[depth];
        }
        let mut order = vec![0; parents.len()];
        for (vertex, &depth) in depths.iter().enumerate() {
            order[starts[depth] as usize] = vertex;
            starts[depth] += 1;
        }
        Self { parents, depths, sizes, order }
    }

    /// The vertex above, or `None` for the root. O(1).
    #[inline]
    pub fn parent(&self, vertex: usize) -> Option<usize> {
        self.parents[vertex]
    }

    /// How many edges a vertex is below the root. O(1).
    #[inline]
    pub fn depth(&self, vertex: usize) -> usize {
        self.depths[vertex]
    }

    /// How many vertices its subtree has, with the vertex itself. O(1).
    #[inline]
    pub fn size(&self, vertex: usize) -> usize {
        self.sizes[vertex]
    }

    /// The children of every vertex, least first. It takes O(n), so call it once.
    /// [`HeavyLight::children`](super::HeavyLight::children) gives those of one vertex.
    #[inline]
    pub fn children(&self) -> Vec<Vec<usize>> {
        let mut children = vec![Vec::new(); self.parents.len()];
        for (vertex, &parent) in self.parents.iter().enumerate() {
            if let Some(parent) = parent {
                children[parent].push(vertex);
            }
        }
        children
    }
}

/// Each vertex's depth and subtree size. `downward` has each vertex after its parent.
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
