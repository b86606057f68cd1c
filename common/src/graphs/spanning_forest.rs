//! Prim's algorithm. Tested against Kruskal's.

use super::Graph;
use crate::numbers::costs::assert_number;
use crate::numbers::Cheapest;
use std::collections::BinaryHeap;

/// The indices of the edges of a lightest tree in each component: n - 1 of them just if the graph is
/// connected. O(n + m log m).
///
/// # Panics
/// If the graph is directed, or a weight is NaN.
#[doc(alias = "mst", alias = "kruskal")]
pub fn minimum_spanning_forest<W: Copy + PartialOrd>(graph: &Graph<W>) -> Vec<usize> {
    assert!(!graph.is_directed, "the graph must be undirected");
    let mut is_joined = vec![false; graph.vertex_count()];
    let (mut chosen, mut heap) = (Vec::new(), BinaryHeap::new());
    for root in 0..graph.vertex_count() {
        let mut newest = Some(root).filter(|&root| !is_joined[root]);
        while let Some(vertex) = newest.take() {
            is_joined[vertex] = true;
            for edge in graph.edges(vertex) {
                assert_number(edge.weight);
                if !is_joined[edge.to] {
                    heap.push(Cheapest(edge.weight, (edge.index, edge.to)));
                }
            }
            while let Some(Cheapest(_, (index, to))) = heap.pop() {
                if !is_joined[to] {
                    chosen.push(index);
                    newest = Some(to);
                    break;
                }
            }
        }
    }
    chosen
}
