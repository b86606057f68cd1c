//! A tree's vertices from the root down, for the algorithms that need no more than that.

use crate::graphs::Graph;
use std::mem::replace;

/// A vertex, in breadth-first order, so that its children stand together.
#[derive(Clone, Copy)]
pub(super) struct Visit<W> {
    pub vertex: u32,
    /// The parent's place in breadth-first order. The root's is 0.
    pub parent: u32,
    /// The index and the weight of the edge from the parent.
    pub edge: Option<(u32, W)>,
}

/// A tree's vertices in breadth-first order.
///
/// # Panics
/// If the graph is not a tree.
pub(super) fn bfs_order<W: Copy>(graph: &Graph<W>, root: usize) -> Vec<Visit<W>> {
    let vertices = graph.vertex_count();
    assert!(root < vertices, "the graph lacks the root, {root}");
    let unreached = if graph.is_directed {
        "the graph is not connected by edges that lead away from the root; use Graph::undirected"
    } else {
        "the graph is not connected"
    };
    let mut order = Vec::with_capacity(vertices);
    order.push(Visit { vertex: root as u32, parent: 0, edge: None });
    let mut is_seen = vec![false; vertices];
    for place in 0..vertices {
        let Visit { vertex, edge, .. } = *order.get(place).expect(unreached);
        assert!(!replace(&mut is_seen[vertex as usize], true), "the graph has a cycle");
        let entrance = edge.map(|(index, _)| index as usize);
        for edge in graph.edges(vertex as usize).filter(|edge| Some(edge.index) != entrance) {
            let link = Some((edge.index as u32, edge.weight));
            order.push(Visit { vertex: edge.to as u32, parent: place as u32, edge: link });
        }
    }
    assert!(order.len() == vertices, "the graph has a cycle");
    order
}
