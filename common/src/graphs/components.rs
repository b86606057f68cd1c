//! What holds together, whichever way the edges lead. Tested against a search from each vertex.

use super::Graph;
use crate::disjoint::DisjointSets;

/// The groups of vertices that edges join, whichever way those lead. Each group is sorted, and they
/// stand in the order of their first vertices. Nearly O(n + m).
#[doc(alias = "components")]
pub fn connected_components<W: Copy>(graph: &Graph<W>) -> Vec<Vec<usize>> {
    let mut sets = DisjointSets::new(graph.vertex_count());
    for from in 0..graph.vertex_count() {
        for to in graph.neighbours(from) {
            sets.union(from, to);
        }
    }
    let mut components = sets.groups();
    components.sort_unstable_by_key(|component| component[0]);
    components
}

/// A colour for each vertex such that the ends of every edge differ, or `None` if the graph is not
/// bipartite. The first vertex of each component gets `false`. Nearly O(n + m).
#[doc(alias = "is_bipartite", alias = "two_coloring")]
pub fn two_colouring<W: Copy>(graph: &Graph<W>) -> Option<Vec<bool>> {
    // Each vertex has a twin of the other colour. The members of a set must have the same colour.
    let vertices = graph.vertex_count();
    let twin = |vertex| vertex + vertices;
    let mut sets = DisjointSets::new(2 * vertices);
    for from in 0..vertices {
        for to in graph.neighbours(from) {
            sets.union(from, twin(to));
            sets.union(twin(from), to);
        }
    }
    let (mut is_set_true, mut colours) = (vec![false; 2 * vertices], Vec::new());
    for vertex in 0..vertices {
        let (own, opposite) = (sets.leader(vertex), sets.leader(twin(vertex)));
        if own == opposite {
            return None;
        }
        is_set_true[opposite] = !is_set_true[own];
        colours.push(is_set_true[own]);
    }
    Some(colours)
}
