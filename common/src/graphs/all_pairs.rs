//! The Floyd-Warshall algorithm. Tested against relaxing every edge n times, and floats against
//! integers.

use super::johnson::johnson;
use super::{bellman_ford, Graph};
use crate::numbers::costs::{checked_sum, sum_below, OVERFLOW};
use crate::numbers::{is_builtin, is_float, Cost};

/// The distance `[from][to]` for all pairs, or `None` if there is a cycle of negative length.
/// O(n^3 + n m log n).
///
/// The limits on the weights, and the rule for cycles of floats, are those of [`bellman_ford`]. If
/// negative floats cancel the rest of a cycle, Johnson's algorithm takes over, and each distance is
/// right to within the rounding of the most negative one.
///
/// # Panics
/// If any distance overflows, where [`bellman_ford`] would from any vertex, or if Johnson's algorithm
/// takes over and a distance is minus infinity.
#[doc(alias = "warshall_floyd")]
pub fn floyd_warshall<W: Cost>(graph: &Graph<W>) -> Option<Vec<Vec<Option<W>>>> {
    let vertices = graph.vertex_count();
    let nearest = bellman_ford(graph, 0..vertices)?;
    let mut distances = adjacency_matrix(graph);
    let [_, heaviest] = extremes(&distances.concat());
    let mut may_have_overflowed = false;
    for middle in 0..vertices {
        if may_gain_by_rounding(&distances, middle) {
            return Some(johnson(graph, &nearest));
        }
        let onward = distances[middle].clone();
        let bounds = extremes(&onward);
        for row in &mut distances {
            let Some(first) = row[middle] else { continue };
            if may_overflow(first, bounds, heaviest) {
                relax_checked(row, first, &onward);
                may_have_overflowed = true;
                continue;
            }
            for (known, &second) in row.iter_mut().zip(&onward) {
                let Some(second) = second else { continue };
                if known.map_or(true, |known| first + second < known) {
                    *known = Some(first + second);
                }
            }
        }
    }
    if may_have_overflowed {
        for row in distances.iter().filter(|row| row.contains(&None)) {
            assert_no_overflow(graph, row);
        }
    }
    Some(distances)
}

/// Panics if an edge leads from a vertex with a distance to one with none. A finished search leaves
/// such an edge only where the distance overflows. O(n + m).
fn assert_no_overflow<W: Copy>(graph: &Graph<W>, distances: &[Option<W>]) {
    for from in (0..distances.len()).filter(|&from| distances[from].is_some()) {
        assert!(graph.neighbours(from).all(|to| distances[to].is_some()), "{OVERFLOW}");
    }
}

/// The distances by paths of at most one edge.
fn adjacency_matrix<W: Cost>(graph: &Graph<W>) -> Vec<Vec<Option<W>>> {
    let mut distances = vec![vec![None; graph.vertex_count()]; graph.vertex_count()];
    for (from, row) in distances.iter_mut().enumerate() {
        row[from] = Some(W::default());
        for edge in graph.edges(from) {
            row[edge.to] = sum_below(W::default(), edge.weight, row[edge.to]).or(row[edge.to]);
        }
    }
    distances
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

/// Whether `first` plus some distance within these bounds may overflow. If both bounds fit, all between do.
fn may_overflow<W: Cost>(first: W, [lowest, highest]: [W; 2], heaviest_edge: W) -> bool {
    // That edge may be `MAX`, and the `+` of a type such as `Duration` panics even on trial.
    if !is_builtin::<W>() && (first == heaviest_edge || highest == heaviest_edge) {
        return true;
    }
    checked_sum(first, lowest).is_none() || checked_sum(first, highest).is_none()
}

/// The innermost loop for a row whose sums may overflow. It skips those, at four times the cost.
fn relax_checked<W: Cost>(row: &mut [Option<W>], first: W, onward: &[Option<W>]) {
    for (known, &second) in row.iter_mut().zip(onward) {
        *known = second.and_then(|second| sum_below(first, second, *known)).or(*known);
    }
}

/// Whether negative floats cancel the rest of a cycle through `middle`. Sums that went round it could
/// gain by rounding, and double that gain with each later middle.
fn may_gain_by_rounding<W: Cost>(distances: &[Vec<Option<W>>], middle: usize) -> bool {
    let zero = W::default();
    let cancels = |sum: W| sum < zero || is_float::<W>() && sum == zero;
    distances.iter().zip(&distances[middle]).any(|(row, &back)| {
        let (Some(there), Some(back)) = (row[middle], back) else { return false };
        (there < zero || back < zero) && checked_sum(there, back).is_some_and(cancels)
    })
}
