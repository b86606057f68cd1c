//! Johnson's algorithm, for floats. Tested against integers.
//!
//! If no edge weighs less than the rise in height along it, Dijkstra's algorithm can take the vertices
//! in the order of their distances less their heights. It leaves each once, so no sum goes round
//! a cycle.

use super::Graph;
use crate::numbers::Cost;

/// The distances from one vertex. O(n^2 + m).
pub(super) fn over_heights<W: Cost>(
    graph: &Graph<W>,
    from: usize,
    heights: &[W],
) -> Vec<Option<W>> {
    let height = heights[from];
    assert!(height == W::default() || height + height != height, "a distance is minus infinity");
    let (mut distances, mut is_settled) = (vec![None; heights.len()], vec![false; heights.len()]);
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
        let open = (0..heights.len()).filter(|&it| !is_settled[it]);
        nearest = open.filter_map(|it| Some((it, distances[it]?))).reduce(|best, other| {
            // There is no subtraction, so each height changes sides. Where the heights drown the
            // distances, those decide alone.
            let is_nearer =
                (other.1 + heights[best.0], other.1) < (best.1 + heights[other.0], best.1);
            if is_nearer {
                other
            } else {
                best
            }
        });
    }
    distances
}
