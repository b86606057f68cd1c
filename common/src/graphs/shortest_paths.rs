//! Shortest paths where no weight is negative. Tested against relaxing every edge n times.

use super::cheapest::Cheapest;
use super::{Graph, Paths};
use crate::numbers::Cost;
use std::collections::{BinaryHeap, VecDeque};
use std::hint::black_box;

/// The paths with the fewest edges, whatever their weights. O(n + m).
///
/// # Panics
/// On a source that the graph lacks.
pub fn breadth_first<W: Copy>(
    graph: &Graph<W>,
    sources: impl IntoIterator<Item = usize>,
) -> Paths<usize> {
    let (mut paths, sources) = Paths::start(graph.vertex_count(), sources);
    let mut queue: VecDeque<_> = sources.into_iter().map(|source| (0, source)).collect();
    while let Some((distance, vertex)) = queue.pop_front() {
        for next in graph.neighbours(vertex) {
            if paths.improve(vertex, next, distance + 1) {
                queue.push_back((distance + 1, next));
            }
        }
    }
    paths
}

/// Shortest paths where every weight is 0 or 1. O(n + m).
///
/// # Panics
/// On a source that the graph lacks, or on reaching an edge of another weight.
pub fn zero_one_search<W: Copy + TryInto<u8>>(
    graph: &Graph<W>,
    sources: impl IntoIterator<Item = usize>,
) -> Paths<usize> {
    let (mut paths, sources) = Paths::start(graph.vertex_count(), sources);
    let mut queue: VecDeque<_> = sources.into_iter().map(|source| (0, source)).collect();
    while let Some((distance, vertex)) = queue.pop_front() {
        if paths.distance(vertex) != Some(distance) {
            continue;
        }
        for edge in graph.edges(vertex) {
            let Ok(weight @ (0 | 1)) = edge.weight.try_into() else {
                panic!("a weight is not 0 or 1")
            };
            let further = distance + usize::from(weight);
            match (paths.improve(vertex, edge.to, further), weight) {
                (false, _) => {}
                (true, 0) => queue.push_front((further, edge.to)),
                (true, _) => queue.push_back((further, edge.to)),
            }
        }
    }
    paths
}

/// Shortest paths, by Dijkstra's algorithm. O(n + m log m).
///
/// # Panics
/// On a source that the graph lacks, or on reaching an edge of negative weight.
///
/// ```
/// # use common::graphs::*;
/// let paths = dijkstra(&Graph::directed(3, &[(0, 2, 9), (0, 1, 2), (1, 2, 3)]), [0]);
/// assert_eq!((paths.distance(2), paths.path_to(2)), (Some(5), Some(vec![0, 1, 2])));
/// ```
pub fn dijkstra<W: Cost>(graph: &Graph<W>, sources: impl IntoIterator<Item = usize>) -> Paths<W> {
    let (mut paths, sources) = Paths::start(graph.vertex_count(), sources);
    let mut heap: BinaryHeap<_> =
        sources.into_iter().map(|source| Cheapest(W::default(), source)).collect();
    while let Some(Cheapest(distance, vertex)) = heap.pop() {
        // A vertex is pushed again whenever it gets nearer, and only its last entry counts.
        if paths.distance(vertex) != Some(distance) {
            continue;
        }
        // Most of the time goes in waiting for memory, so the next vertex's edges are asked for now.
        black_box(heap.peek().and_then(|next| graph.neighbours(next.1).next()));
        for edge in graph.edges(vertex) {
            assert!(
                edge.weight >= W::default(),
                "a weight is negative or not a number; for negative ones, use bellman_ford"
            );
            if paths.improve(vertex, edge.to, distance + edge.weight) {
                heap.push(Cheapest(distance + edge.weight, edge.to));
            }
        }
    }
    paths
}
