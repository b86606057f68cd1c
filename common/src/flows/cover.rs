//! A least vertex cover from a largest matching, by König's theorem. Tested against trying every set.

use crate::graphs::{bipartite_matching, Graph};

/// As few vertices as touch every edge: those on the left, and those on the right, each in order. The
/// other vertices are a largest set with no edge in it. The graph is as [`bipartite_matching`] takes it,
/// and the time is the same.
///
/// # Panics
/// If the graph is undirected.
#[doc(alias = "konig", alias = "minimum_vertex_cover")]
pub fn bipartite_vertex_cover<W: Copy>(graph: &Graph<W>) -> (Vec<usize>, Vec<usize>) {
    let vertices = graph.vertex_count();
    // The cover starts as the matching's left ends.
    let (mut has_left, mut has_right) = (vec![false; vertices], vec![false; vertices]);
    let mut partners = vec![None; vertices];
    for (left, right) in bipartite_matching(graph) {
        (has_left[left], partners[right]) = (true, Some(left));
    }
    // An edge from a vertex outside it needs its right end, which takes the place of its partner.
    let mut outside = Vec::from_iter((0..vertices).filter(|&left| !has_left[left]));
    while let Some(left) = outside.pop() {
        for right in graph.neighbours(left) {
            if let Some(partner) = partners[right].take() {
                (has_left[partner], has_right[right]) = (false, true);
                outside.push(partner);
            }
        }
    }
    let members = |has: Vec<bool>| (0..vertices).filter(|&vertex| has[vertex]).collect();
    (members(has_left), members(has_right))
}
