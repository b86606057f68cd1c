//! The Dreyfus-Wagner algorithm, as a recurrence over sets. Tested against trying every set of edges.
//!
//! The first terminal is the root. For each set of the others and each vertex, a table has the least
//! weight that joins each of the set to that vertex or to the root. No entry is then above the answer,
//! however far away its vertex is.

use super::shortest_paths::settle;
use super::{Graph, Paths};
use crate::disjoint::DisjointSets;
use crate::numbers::costs::{checked_sum, sum_below, OVERFLOW};
use crate::numbers::{Cheapest, Cost};
use crate::{tabulate, BitSet};

/// The weight and the edges' indices of a lightest tree that joins k terminals, if they can be joined.
/// O(3^k n + 2^k m log m) time and O(2^k n) memory, where a repeated terminal counts again.
///
/// The weights' type need only hold the answer. An infinite float is a weight like
/// any other. With floats, the tree is the lightest to within the rounding of its own weight.
///
/// # Panics
/// If the graph is directed, lacks a terminal, or has a weight that is negative or NaN, or if the answer
/// overflows.
pub fn steiner_tree<W: Cost>(graph: &Graph<W>, terminals: &[usize]) -> Option<(W, Vec<usize>)> {
    if !can_join(graph, terminals) {
        return None;
    }
    let Some((&root, others)) = terminals.split_first() else {
        return Some((W::default(), Vec::new()));
    };
    // The paths along which a set's trees grow from where they fork, or from its one terminal.
    let ways = |table: &[Vec<W>], set: BitSet| {
        let starts = match set.lowest() {
            Some(only) if set.len() == 1 => Paths::start(graph.vertex_count(), [others[only]]).0,
            _ => Paths::start_at(forks(table, set, root)),
        };
        settle(graph, starts, Some(root))
    };
    let table = tabulate(BitSet::all(others.len()), |table, set| -> Vec<W> {
        if set.is_empty() {
            return Vec::new();
        }
        let paths = ways(table.values(), set);
        let at_root = paths.distance(root).expect(OVERFLOW);
        let capped = |weight: Option<W>| weight.filter(|&it| it < at_root).unwrap_or(at_root);
        paths.distances().into_iter().map(capped).collect()
    });
    let table = table.values();

    let mut joined = DisjointSets::new(graph.vertex_count());
    let (mut chosen, mut total) = (Vec::new(), W::default());
    let mut trees =
        Vec::from_iter((!others.is_empty()).then(|| (BitSet::full(others.len()), root)));
    while let Some((set, vertex)) = trees.pop() {
        let weights = &table[set.bits()];
        let end = if weights[vertex] < weights[root] { vertex } else { root };
        let path = ways(table, set).path_to(end)?;
        for step in path.windows(2) {
            let edges = graph.edges(step[0]).filter(|edge| edge.to == step[1]);
            let edge = edges.max_by_key(|edge| Cheapest(edge.weight, ()))?;
            if joined.union(step[0], step[1]) {
                chosen.push(edge.index);
                total = checked_sum(total, edge.weight).expect(OVERFLOW);
            }
        }
        let fork = path[0];
        let split = |part: BitSet| {
            let weight = checked_sum(table[part.bits()][fork], table[(set - part).bits()][fork])?;
            Some(Cheapest(weight, part))
        };
        if let Some(Cheapest(_, part)) = parts(set).filter_map(split).max() {
            trees.extend([(part, fork), (set - part, fork)]);
        }
    }
    chosen.sort_unstable();
    Some((total, chosen))
}

/// Whether the terminals are connected. It panics on the input that `steiner_tree` refuses.
fn can_join<W: Cost>(graph: &Graph<W>, terminals: &[usize]) -> bool {
    assert!(!graph.is_directed, "the graph must be undirected");
    assert!(terminals.iter().all(|&it| it < graph.vertex_count()), "the graph lacks a terminal");
    let mut components = DisjointSets::new(graph.vertex_count());
    for from in 0..graph.vertex_count() {
        for edge in graph.edges(from) {
            assert!(edge.weight >= W::default(), "a weight is negative or not a number");
            components.union(from, edge.to);
        }
    }
    terminals.iter().all(|&terminal| components.same(terminals[0], terminal))
}

/// One side of each way to split a set in two.
fn parts(set: BitSet) -> impl Iterator<Item = BitSet> {
    set.without(set.lowest().unwrap_or(0)).subsets().skip(1)
}

/// For each vertex, the least weight of two trees that share a set between them and meet there, if
/// that fits the type.
fn forks<W: Cost>(table: &[Vec<W>], set: BitSet, root: usize) -> Vec<Option<W>> {
    let (mut least, mut heavy_splits) = (Vec::new(), Vec::new());
    for part in parts(set) {
        let (one, other) = (&table[part.bits()], &table[(set - part).bits()]);
        // No other sum is greater than the root's.
        if checked_sum(one[root], other[root]).is_none() {
            heavy_splits.push((one, other));
            continue;
        }
        let sums = one.iter().zip(other).map(|(&one, &other)| one + other);
        if least.is_empty() {
            least.extend(sums);
        } else {
            for (known, sum) in least.iter_mut().zip(sums) {
                *known = if sum < *known { sum } else { *known };
            }
        }
    }
    let mut least = Vec::from_iter(least.into_iter().map(Some));
    for (one, other) in heavy_splits {
        least.resize(one.len(), None);
        for (vertex, known) in least.iter_mut().enumerate() {
            *known = sum_below(one[vertex], other[vertex], *known).or(*known);
        }
    }
    least
}
