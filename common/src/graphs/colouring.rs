//! Colouring by search. Tested against counting partitions into independent sets.

use super::Graph;
use crate::BitSet;

/// The fewest colours with which no edge joins two vertices of one colour, or `None` if there is a
/// loop. The time is exponential, but a few milliseconds for 20 vertices.
///
/// # Panics
/// If there are over 64 vertices.
///
/// ```
/// # use common::graphs::*;
/// assert_eq!(chromatic_number(&Graph::undirected(3, &[(0, 1), (1, 2)])), Some(2));
/// ```
pub fn chromatic_number<W: Copy>(graph: &Graph<W>) -> Option<usize> {
    let (vertices, all) = (graph.vertex_count(), BitSet::full(graph.vertex_count()));
    let mut neighbours = vec![BitSet::EMPTY; vertices];
    for vertex in 0..vertices {
        for other in graph.neighbours(vertex) {
            if other == vertex {
                return None;
            }
            neighbours[vertex] = neighbours[vertex].with(other);
            neighbours[other] = neighbours[other].with(vertex);
        }
    }
    (0..=vertices).find(|&colours| can_colour(&neighbours, all, &mut Vec::new(), colours))
}

/// `barred` holds, for each colour in use, the vertices that cannot take it.
fn can_colour(
    neighbours: &[BitSet],
    left: BitSet,
    barred: &mut Vec<BitSet>,
    colours: usize,
) -> bool {
    // The vertex with the fewest choices goes first.
    let pressure = |vertex: usize| {
        (
            barred.iter().filter(|set| set.contains(vertex)).count(),
            (neighbours[vertex] & left).len(),
        )
    };
    let Some(vertex) = left.iter().max_by_key(|&vertex| pressure(vertex)) else { return true };
    let (used, left) = (barred.len(), left.without(vertex));
    for colour in 0..colours.min(used + 1) {
        barred.resize(used.max(colour + 1), BitSet::EMPTY);
        let before = barred[colour];
        if !before.contains(vertex) {
            barred[colour] = before | neighbours[vertex];
            if can_colour(neighbours, left, barred, colours) {
                return true;
            }
            barred[colour] = before;
        }
    }
    barred.truncate(used);
    false
}
