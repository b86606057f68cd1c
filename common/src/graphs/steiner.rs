//! The Dreyfus-Wagner algorithm, as a recurrence over sets. Tested against trying every set of edges.

use super::{Cheapest, Graph};
use crate::disjoint::DisjointSets;
use crate::numbers::Cost;
use crate::{tabulate, BitSet};
use std::collections::BinaryHeap;

/// The weight and the edges' indices of a lightest tree that joins k terminals, if they can be joined.
/// O(3^k n + 2^k m log m).
///
/// # Panics
/// If the graph is directed, lacks a terminal or has a negative weight.
///
/// ```
/// # use common::graphs::*;
/// let graph = Graph::undirected(4, &[(0, 3, 2), (1, 3, 2), (2, 3, 2), (0, 1, 5)]);
/// assert_eq!(steiner_tree(&graph, &[0, 1, 2]), Some((6, vec![0, 1, 2])));
/// ```
pub fn steiner_tree<W: Cost>(graph: &Graph<W>, terminals: &[usize]) -> Option<(W, Vec<usize>)> {
    assert!(!graph.is_directed, "the graph must be undirected");
    let Some((&root, others)) = terminals.split_first() else {
        return Some((W::default(), Vec::new()));
    };
    let from_root = super::dijkstra(graph, [root]);
    others.iter().try_for_each(|&terminal| from_root.distance(terminal).map(drop))?;

    // For a set of the other terminals and each vertex, the lightest tree that joins them all.
    // Vertices that the root cannot reach get a weight that means nothing.
    let lightest = tabulate(BitSet::all(others.len()), |lightest, set| -> Vec<W> {
        let Some(first) = set.lowest() else { return Vec::new() };
        if set.len() == 1 {
            let paths = super::dijkstra(graph, [others[first]]);
            return (0..graph.vertex_count())
                .map(|it| paths.distance(it).unwrap_or_default())
                .collect();
        }
        let sum = |(&one, &other): (&W, &W)| one + other;
        let joined = |part: BitSet| lightest[part].iter().zip(&lightest[set - part]).map(sum);
        let mut weights = Vec::from_iter(joined(BitSet::EMPTY.with(first)));
        for part in set.without(first).subsets().skip(1) {
            for (weight, candidate) in weights.iter_mut().zip(joined(part)) {
                *weight = if candidate < *weight { candidate } else { *weight };
            }
        }
        spread(graph, &mut weights);
        weights
    });

    let all = BitSet::full(others.len());
    let (mut joined, mut chosen, mut total) =
        (DisjointSets::new(graph.vertex_count()), Vec::new(), W::default());
    let mut trees = Vec::from_iter((!all.is_empty()).then_some((all, root)));
    while let Some((set, vertex)) = trees.pop() {
        // Follow edges that account for the weight, to a vertex where the tree forks or ends.
        let weights = &lightest[set];
        let fork_at = |at: usize| {
            let mut parts = set.subsets().skip(1).filter(|&part| part != set);
            parts.find(|&part| lightest[part][at] + lightest[set - part][at] == weights[at])
        };
        let ends_at = |at: usize| set.len() == 1 && set.lowest().map(|it| others[it]) == Some(at);
        let tight_edges = |at: usize| {
            graph.edges(at).filter(move |edge| weights[edge.to] + edge.weight == weights[at])
        };
        let mut search = crate::states::breadth_first(0..graph.vertex_count(), vertex, |at, go| {
            tight_edges(at).for_each(|edge| go(edge.to));
        });
        let (last, _) = search.find(|&(at, _)| ends_at(at) || fork_at(at).is_some())?;
        for step in search.path_to(last)?.windows(2) {
            let edge = tight_edges(step[0]).find(|edge| edge.to == step[1])?;
            if joined.join(step[0], step[1]) {
                chosen.push(edge.index);
                total = total + edge.weight;
            }
        }
        trees.extend(fork_at(last).into_iter().flat_map(|part| [(part, last), (set - part, last)]));
    }
    chosen.sort_unstable();
    Some((total, chosen))
}

/// Lowers each weight to any other plus the distance between the two vertices.
fn spread<W: Cost>(graph: &Graph<W>, weights: &mut [W]) {
    // Most weights lower no other, so only those that have been lowered go through the heap.
    let (mut heap, mut unvisited) = (BinaryHeap::new(), 0..weights.len());
    loop {
        let vertex = match unvisited.next() {
            Some(vertex) => vertex,
            None => match heap.pop() {
                Some(Cheapest(weight, vertex)) if weight == weights[vertex] => vertex,
                Some(_) => continue,
                None => return,
            },
        };
        for edge in graph.edges(vertex) {
            if weights[vertex] + edge.weight < weights[edge.to] {
                weights[edge.to] = weights[vertex] + edge.weight;
                if !unvisited.contains(&edge.to) {
                    heap.push(Cheapest(weights[edge.to], edge.to));
                }
            }
        }
    }
}
