//! Shortest paths where no weight is negative. Tested against relaxing every edge n times.

use super::{Edge, Graph, Paths};
use crate::numbers::Cost;
use crate::states::Frontier;
use std::collections::VecDeque;
use std::hint::black_box;

/// The paths with the fewest edges, whatever their weights. O(n + m).
///
/// # Panics
/// On a source that the graph lacks.
#[doc(alias = "bfs")]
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
#[doc(alias = "bfs01", alias = "zero_one_bfs")]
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
/// The weights' type need only hold the distances that are asked for: a way that is too long for it is
/// passed over. An infinite float is a weight like any other.
///
/// # Panics
/// On a source that the graph lacks, or on reaching a weight that is negative or NaN.
pub fn dijkstra<W: Cost>(graph: &Graph<W>, sources: impl IntoIterator<Item = usize>) -> Paths<W> {
    settle(graph, Paths::start(graph.vertex_count(), sources).0, None)
}

/// Extends the paths from the vertices that have a distance, nearest first, as far as the goal.
pub(super) fn settle<W: Cost>(
    graph: &Graph<W>,
    mut paths: Paths<W>,
    goal: Option<usize>,
) -> Paths<W> {
    let mut frontier = Frontier::new();
    for start in 0..graph.vertex_count() {
        if let Some(distance) = paths.distance(start) {
            frontier.add(distance, start);
        }
    }
    while let Some((distance, from)) = frontier.pop_nearest(|&vertex| paths.distance(vertex)) {
        if Some(from) == goal {
            return paths;
        }
        // Most of the time goes in waiting for memory, so the next vertex's edges are asked for now.
        black_box(frontier.peek().and_then(|next| graph.neighbours(next.1).next()));
        for Edge { to, weight, .. } in graph.edges(from) {
            assert!(
                weight >= W::default(),
                "a weight is negative or not a number; for negative ones, use bellman_ford"
            );
            if let Some(further) = frontier.relax(distance, weight, &to, paths.distance(to)) {
                paths.set_way(from, to, further);
                // Prefetch where this vertex's edges lie, in case it comes next.
                black_box(graph.neighbours(to).len());
            }
        }
    }
    paths.mark_too_far(graph, frontier.overflowed);
    paths
}
