//! A tree with a root. Tested against walking up from each vertex.

use super::descent::descent;
use crate::graphs::Graph;

/// Each vertex's parent, children, depth and subtree size. For a DP over subtrees with no recursion, go
/// through `order` backward.
///
/// ```
/// # use common::trees::*;
/// # use common::graphs::Graph;
/// let tree = RootedTree::new(&Graph::undirected(3, &[(0, 1), (1, 2)]), 2);
/// assert_eq!((tree.parent(0), tree.depth(0), tree.size(1)), (Some(1), 2, 2));
/// assert!(tree.children(2).eq([1]));
/// ```
#[doc(alias = "Tree")]
#[derive(Clone, Debug)]
pub struct RootedTree {
    /// `None` for the root.
    pub parents: Vec<Option<usize>>,
    /// In edges from the root.
    pub depths: Vec<usize>,
    /// Each counts the vertex itself.
    pub sizes: Vec<usize>,
    /// The vertices by depth, so that each comes after its parent. Those of one depth are in the order
    /// of their parents' numbers, which is how `children` finds them.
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
        Self::measured(parents, visits.iter().map(|visit| visit.vertex as usize).collect())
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
        let downward = Vec::from_iter(0..=parents.len());
        Self::measured(
            [None].into_iter().chain(parents.iter().copied().map(Some)).collect(),
            downward,
        )
    }

    /// `downward` has each vertex after its parent.
    fn measured(parents: Vec<Option<usize>>, downward: Vec<usize>) -> Self {
        let (mut depths, mut sizes) = (vec![0; parents.len()], vec![1; parents.len()]);
        let edges = downward.iter().filter_map(|&vertex| Some((parents[vertex]?, vertex)));
        edges.clone().for_each(|(parent, child)| depths[child] = depths[parent] + 1);
        edges.rev().for_each(|(parent, child)| sizes[parent] += sizes[child]);
        let by_parent = sorted(downward, |vertex| parents[vertex].unwrap_or(0));
        let order = sorted(by_parent, |vertex| depths[vertex]);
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

    /// The vertices just below, in the order of their edges. O(log n), and O(1) for each.
    ///
    /// # Panics
    /// It may if the fields have been changed.
    pub fn children(
        &self,
        vertex: usize,
    ) -> impl ExactSizeIterator<Item = usize> + DoubleEndedIterator + Clone + '_ {
        let wanted = (self.depths[vertex] + 1, Some(vertex));
        let key = |&other: &usize| (self.depths[other], self.parents[other]);
        let later = &self.order[self.order.partition_point(|other| key(other) < wanted)..];
        let children = &later[..later.iter().take_while(|other| key(other) == wanted).count()];
        let below: usize = children.iter().map(|&child| self.sizes[child]).sum();
        assert!(below + 1 == self.sizes[vertex], "`children` needs the tree's fields unchanged");
        children.iter().copied()
    }
}

/// A stable counting sort, by keys below the number of vertices.
fn sorted(vertices: Vec<usize>, key: impl Fn(usize) -> usize) -> Vec<usize> {
    let mut starts = vec![0_u32; vertices.len() + 1];
    vertices.iter().for_each(|&vertex| starts[key(vertex) + 1] += 1);
    (0..vertices.len()).for_each(|key| starts[key + 1] += starts[key]);
    let mut sorted = vec![0; vertices.len()];
    for vertex in vertices {
        sorted[starts[key(vertex)] as usize] = vertex;
        starts[key(vertex)] += 1;
    }
    sorted
}
