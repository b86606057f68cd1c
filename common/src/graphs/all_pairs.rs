//! The Floyd-Warshall algorithm. Tested against relaxing every edge n times, and floats against
//! integers.

use super::heights::over_heights;
use super::{bellman_ford, Graph};
use crate::numbers::costs::{checked_sum, sum_below, OVERFLOW};
use crate::numbers::{is_float, Cost};
use std::collections::BTreeSet;

/// The distance `[from][to]` for all pairs, or `None` if there is a cycle of negative length.
/// O(n^3 + n m log n).
///
/// The limits on the weights, and the rule for cycles of floats, are those of [`bellman_ford`]. If
/// negative floats cancel the rest of a cycle, Johnson's algorithm takes over, and each distance is
/// right to within the rounding of the most negative one.
///
/// # Panics
/// As [`bellman_ford`] does from any vertex, or if there is such a cycle and a distance is minus
/// infinity.
#[doc(alias = "warshall_floyd")]
pub fn floyd_warshall<W: Cost>(graph: &Graph<W>) -> Option<Vec<Vec<Option<W>>>> {
    let vertices = graph.vertex_count();
    let lowest = bellman_ford(graph, 0..vertices)?;
    let mut distances = vec![vec![None; vertices]; vertices];
    for (from, row) in distances.iter_mut().enumerate() {
        row[from] = Some(W::default());
        for edge in graph.edges(from) {
            row[edge.to] = sum_below(W::default(), edge.weight, row[edge.to]).or(row[edge.to]);
        }
    }
    // It may be `MAX` for a missing edge, to which nothing may be added even on trial.
    let [_, heaviest] = extremes(&distances.concat());
    // The pairs that had no way when they were offered one too long for the type.
    let mut too_far = BTreeSet::new();
    for middle in 0..vertices {
        let onward = distances[middle].clone();
        if distances.iter().zip(&onward).any(|(row, &back)| may_gain(row[middle], back)) {
            // Sums that went round this cycle would gain, and could double that with each middle.
            let heights = Vec::from_iter(lowest.distances().into_iter().flatten());
            return Some((0..vertices).map(|from| over_heights(graph, from, &heights)).collect());
        }
        let [least, most] = extremes(&onward);
        for (from, row) in distances.iter_mut().enumerate() {
            let Some(first) = row[middle] else { continue };
            let fits = |second| checked_sum(first, second).is_some();
            if first != heaviest && most != heaviest && fits(least) && fits(most) {
                shorten(row, first, &onward);
                continue;
            }
            for (to, (known, &second)) in row.iter_mut().zip(&onward).enumerate() {
                let Some(second) = second else { continue };
                if let Some(sum) = sum_below(first, second, *known) {
                    *known = Some(sum);
                } else if known.is_none() {
                    too_far.insert((from, to));
                }
            }
        }
    }
    assert!(too_far.iter().all(|&(from, to)| distances[from][to].is_some()), "{OVERFLOW}");
    Some(distances)
}

/// The lowest and the highest of some distances and zero.
fn extremes<W: Cost>(distances: &[Option<W>]) -> [W; 2] {
    let (mut lowest, mut highest) = (W::default(), W::default());
    for &distance in distances.iter().flatten() {
        lowest = if distance < lowest { distance } else { lowest };
        highest = if distance > highest { distance } else { highest };
    }
    [lowest, highest]
}

/// The usual step, for a row in which no sum can overflow. It is four times as fast as checking each.
fn shorten<W: Cost>(row: &mut [Option<W>], first: W, onward: &[Option<W>]) {
    for (known, &second) in row.iter_mut().zip(onward) {
        let Some(second) = second else { continue };
        if known.map_or(true, |known| first + second < known) {
            *known = Some(first + second);
        }
    }
}

/// Whether going there and back, on a cycle that is not negative, may gain by rounding.
fn may_gain<W: Cost>(there: Option<W>, back: Option<W>) -> bool {
    let (Some(there), Some(back), zero) = (there, back, W::default()) else { return false };
    (there < zero || back < zero)
        && checked_sum(there, back).is_some_and(|sum| sum < zero || is_float::<W>() && sum == zero)
}
