//! Triangles, by turning each edge toward its busier end. Tested against trying every three vertices.

use super::Graph;

/// Calls `visit` once with each three vertices that are all neighbours, in no set order. Loops and
/// repeated edges change nothing. O(n + m sqrt m).
///
/// # Panics
/// If the graph is directed.
///
/// ```
/// # use common::graphs::*;
/// let mut sums = Vec::new();
/// for_each_triangle(&Graph::undirected(4, &[(0, 1), (1, 2), (2, 3), (3, 1)]), |a, b, c| sums.push(a + b + c));
/// assert_eq!(sums, [6]);
/// ```
#[doc(alias = "enumerate_triangles")]
pub fn for_each_triangle<W: Copy>(graph: &Graph<W>, mut visit: impl FnMut(usize, usize, usize)) {
    let upward = orient_by_degree(graph);
    let mut is_near = vec![false; graph.vertex_count()];
    for first in 0..graph.vertex_count() {
        upward.neighbours(first).for_each(|next| is_near[next] = true);
        for second in upward.neighbours(first) {
            for third in upward.neighbours(second) {
                if is_near[third] {
                    visit(first, second, third);
                }
            }
        }
        upward.neighbours(first).for_each(|next| is_near[next] = false);
    }
}

/// Each pair of neighbours once, as an edge toward the one of higher degree. That makes no cycle, and no
/// vertex is left with more than sqrt(2 m) edges.
pub(super) fn orient_by_degree<W: Copy>(graph: &Graph<W>) -> Graph {
    assert!(!graph.is_directed, "the graph must be undirected");
    let rank = |vertex| (graph.neighbours(vertex).len(), vertex);
    let (mut edges, mut last_entered_from) = (Vec::new(), vec![None; graph.vertex_count()]);
    for from in 0..graph.vertex_count() {
        for to in graph.neighbours(from) {
            if rank(from) < rank(to) && last_entered_from[to].replace(from) != Some(from) {
                edges.push((from, to));
            }
        }
    }
    Graph::directed(graph.vertex_count(), &edges)
}
