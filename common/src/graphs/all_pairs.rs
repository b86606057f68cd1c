//! The Floyd-Warshall algorithm. Tested against relaxing every edge n times, and floats against
//! integers.

use super::heights::over_heights;
use super::rounding::is_float;
use super::{bellman_ford, Graph};
use crate::numbers::costs::{checked_sum, sum_below, OVERFLOW};
use crate::numbers::{Cheapest, Cost};

/// The distance `[from][to]` for all pairs, or `None` if there is a cycle of negative length.
/// O(n^3 + n m + m log m).
///
/// The limits on the weights, and the rule for cycles of floats, are those of [`bellman_ford`]. If
/// negative floats cancel the rest of a cycle, Johnson's algorithm takes over, and each distance is
/// right to within the rounding of the most negative one.
///
/// # Panics
/// As [`bellman_ford`] does from any vertex, or if there is such a cycle and a distance is minus
/// infinity.
pub fn floyd_warshall<W: Cost>(graph: &Graph<W>) -> Option<Vec<Vec<Option<W>>>> {
    let vertices = graph.vertex_count();
    let lowest = bellman_ford(graph, 0..vertices)?;
    let (mut distances, is_joined) = first_ways(graph);
    let longest =
        distances.iter().flatten().fold(None, |most, &it| if it > most { it } else { most });
    for middle in 0..vertices {
        let onward = distances[middle].clone();
        if distances.iter().zip(&onward).any(|(row, &back)| may_gain(row[middle], back)) {
            // Sums that went round this cycle would gain, and could double that with each middle.
            let heights = Vec::from_iter((0..vertices).map(|vertex| lowest.length(vertex)));
            return Some((0..vertices).map(|from| over_heights(graph, from, &heights)).collect());
        }
        for row in &mut distances {
            let Some(first) = row[middle] else { continue };
            for (known, &second) in row.iter_mut().zip(&onward) {
                let Some(second) = second else { continue };
                // Most sums gain nothing, and those of ordinary lengths can simply be tried.
                let is_ordinary =
                    Some(first) < longest && Some(second) < longest && known.is_some();
                if !is_ordinary || checked_sum(second, first) < *known {
                    lower(known, Some(first), Some(second));
                }
            }
        }
    }
    let has_distance = distances.iter().flatten().map(Option::is_some);
    assert!(has_distance.eq(is_joined.concat()), "{OVERFLOW}");
    Some(distances)
}

/// Whether going there and back, on a cycle that is not negative, may gain by rounding.
fn may_gain<W: Cost>(there: Option<W>, back: Option<W>) -> bool {
    let (Some(there), Some(back), zero) = (there, back, W::default()) else { return false };
    (there < zero || back < zero)
        && (there + back < zero || is_float::<W>() && there + back == zero)
}

#[inline]
fn lower<W: Cost>(known: &mut Option<W>, first: Option<W>, second: Option<W>) {
    let (Some(first), Some(second)) = (first, second) else { return };
    if let Some(sum) = sum_below(first, second, *known) {
        *known = Some(sum);
    }
}

/// For each pair, the length of some way, beside which a heavy edge needs no sum; and whether there is
/// a way. This is the transitive closure, kept up as the edges are added from the lightest on.
fn first_ways<W: Cost>(graph: &Graph<W>) -> (Vec<Vec<Option<W>>>, Vec<Vec<bool>>) {
    let vertices = graph.vertex_count();
    let mut distances = vec![vec![None; vertices]; vertices];
    let mut is_joined = vec![vec![false; vertices]; vertices];
    let mut edges = Vec::new();
    for from in 0..vertices {
        (distances[from][from], is_joined[from][from]) = (Some(W::default()), true);
        for edge in graph.edges(from) {
            lower(&mut distances[from][edge.to], Some(W::default()), Some(edge.weight));
            edges.push(Cheapest(edge.weight, (from, edge.to)));
        }
    }
    edges.sort_unstable();
    while let Some(Cheapest(_, (from, to))) = edges.pop() {
        if is_joined[from][to] {
            continue;
        }
        let (edge, onward) = (distances[from][to], distances[to].clone());
        let ends = Vec::from_iter((0..vertices).filter(|&end| is_joined[to][end]));
        for (row, is_joined) in distances.iter_mut().zip(&mut is_joined) {
            if is_joined[from] && !is_joined[to] {
                let before = row[from];
                lower(&mut row[to], before, edge);
                let first = row[to];
                for &end in &ends {
                    if !std::mem::replace(&mut is_joined[end], true) {
                        lower(&mut row[end], first, onward[end]);
                    }
                }
            }
        }
    }
    (distances, is_joined)
}
