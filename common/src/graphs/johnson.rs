//! Johnson's algorithm, for floats. Tested against integers.
//!
//! If no edge weighs less than the rise in potential along it, Dijkstra's algorithm can take the vertices
//! in the order of their distances less their potentials. It leaves each once, so no sum goes round
//! a cycle.

use super::{Graph, Paths};
use crate::numbers::Cost;

/// The distances between all pairs, given the shortest paths with every vertex as a source. O(n^3 + n m).
pub(super) fn johnson<W: Cost>(graph: &Graph<W>, paths: &Paths<W>) -> Vec<Vec<Option<W>>> {
    let potentials = Vec::from_iter(paths.distances().into_iter().flatten());
    (0..potentials.len()).map(|from| distances_from(graph, from, &potentials)).collect()
}

fn distances_from<W: Cost>(graph: &Graph<W>, from: usize, potentials: &[W]) -> Vec<Option<W>> {
    let own = potentials[from];
    assert!(own == W::default() || own + own != own, "a distance is minus infinity");
    let (mut distances, mut is_settled) =
        (vec![None; potentials.len()], vec![false; potentials.len()]);
    distances[from] = Some(W::default());
    let mut nearest = Some((from, W::default()));
    while let Some((vertex, distance)) = nearest {
        is_settled[vertex] = true;
        for edge in graph.edges(vertex).filter(|edge| !is_settled[edge.to]) {
            let further = distance + edge.weight;
            if distances[edge.to].map_or(true, |known| further < known) {
                distances[edge.to] = Some(further);
            }
        }
        let open = (0..potentials.len()).filter(|&it| !is_settled[it]);
        // There is no subtraction, so each potential changes sides. Where the potentials absorb the
        // distances, the distances decide alone.
        nearest = None;
        for (other, far) in open.filter_map(|it| Some((it, distances[it]?))) {
            let beats = |(best, near): (usize, W)| {
                (far + potentials[best], far) < (near + potentials[other], near)
            };
            if nearest.map_or(true, beats) {
                nearest = Some((other, far));
            }
        }
    }
    distances
}
