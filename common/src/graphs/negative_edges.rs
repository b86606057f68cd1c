//! Shortest paths where weights may be negative. Tested against relaxing every edge n times.

use super::{Graph, Paths};
use crate::numbers::Cost;
use std::collections::VecDeque;

/// Shortest paths, or `None` if a source can reach a cycle of negative length. The weights' type
/// must hold n times any of them. O(n m).
///
/// # Panics
/// On a source that the graph lacks.
///
/// ```
/// # use common::graphs::*;
/// assert_eq!(bellman_ford(&Graph::directed(2, &[(0, 1, -4)]), [0]).unwrap().distance(1), Some(-4));
/// assert!(bellman_ford(&Graph::undirected(2, &[(0, 1, -4)]), [0]).is_none());
/// ```
pub fn bellman_ford<W: Cost>(
    graph: &Graph<W>,
    sources: impl IntoIterator<Item = usize>,
) -> Option<Paths<W>> {
    let vertices = graph.vertex_count();
    let (mut paths, sources) = Paths::<W>::start(vertices, sources);
    let (mut edges_used, mut is_queued) = (vec![0; vertices], vec![false; vertices]);
    let mut queue = VecDeque::from(sources);
    while let Some(vertex) = queue.pop_front() {
        is_queued[vertex] = false;
        let (distance, used) = (paths.distance(vertex)?, edges_used[vertex]);
        for edge in graph.edges(vertex) {
            if !paths.improve(vertex, edge.to, distance + edge.weight) {
                continue;
            }
            // A best way with n edges repeats a vertex, and so has gained by a cycle.
            edges_used[edge.to] = used + 1;
            if edges_used[edge.to] == vertices {
                return None;
            }
            if !std::mem::replace(&mut is_queued[edge.to], true) {
                queue.push_back(edge.to);
            }
        }
    }
    Some(paths)
}

/// The distance `[from][to]` for all pairs, or `None` if there is a cycle of negative length. The
/// weights' type must hold 2n times any of them. O(n^3).
pub fn floyd_warshall<W: Cost>(graph: &Graph<W>) -> Option<Vec<Vec<Option<W>>>> {
    let (vertices, zero) = (graph.vertex_count(), W::default());
    let lower = |known: &mut Option<W>, new: W| {
        *known = Some(known.filter(|&old| old <= new).unwrap_or(new));
    };
    let mut distances = vec![vec![None; vertices]; vertices];
    for from in 0..vertices {
        distances[from][from] = Some(zero);
        for edge in graph.edges(from) {
            lower(&mut distances[from][edge.to], edge.weight);
        }
    }
    for middle in 0..vertices {
        // A negative cycle shows at its highest vertex, before any sum can go round it.
        let onward = distances[middle].clone();
        if onward[middle] < Some(zero) {
            return None;
        }
        for row in &mut distances {
            let Some(first) = row[middle] else { continue };
            for (known, second) in row.iter_mut().zip(&onward) {
                if let Some(second) = *second {
                    lower(known, first + second);
                }
            }
        }
    }
    Some(distances)
}
