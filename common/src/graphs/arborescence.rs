//! The Chu-Liu-Edmonds algorithm. Tested against trying every choice of edges.
//!
//! Each part of the graph takes the cheapest edge into it, and that edge's weight is taken off all its
//! others. Parts that then form a cycle become one part, which takes an edge in its turn.

use super::double_word::DoubleWord;
use super::skew_heaps::SkewHeaps;
use super::Graph;
use crate::disjoint::DisjointSets;
use crate::numbers::{is_float, Cost};
use std::ops::Sub;

/// A vertex, or a cycle of earlier parts.
#[derive(Clone, Copy, Default)]
struct Part {
    /// The edges into it that it has not taken, as a heap.
    entrances: Option<u32>,
    taken: u32,
    /// The cycle that it became a part of.
    within: Option<u32>,
    /// The vertex from which the walk that came here began.
    walk: Option<u32>,
}

/// The indices of the n - 1 edges, of the least total weight, by which the root reaches every vertex.
/// They stand in the order of the vertices that they enter. `None` if it cannot reach all. Weights may be
/// negative, and neither their total nor their differences need fit. An edge of infinite weight is taken
/// only if there is no way without one. O(n + m log m).
///
/// An `f32` or `f64` is worked with at twice its precision. So small weights are still told apart when
/// edges of 1e18 or -1e18 have to be taken.
///
/// # Panics
/// If the graph is undirected or lacks the root, or if a weight is NaN or minus infinity.
#[doc(alias = "directed_mst", alias = "chu_liu_edmonds", alias = "minimum_arborescence")]
pub fn cheapest_arborescence<W: Cost + Sub<Output = W>>(
    graph: &Graph<W>,
    root: usize,
) -> Option<Vec<usize>> {
    let vertices = graph.vertex_count();
    assert!(graph.is_directed, "the graph must be directed");
    assert!(root < vertices, "the graph lacks the root, {root}");
    let (mut ends, mut weights) =
        (vec![(0, 0); graph.edge_count()], vec![W::default(); graph.edge_count()]);
    for from in 0..vertices {
        for edge in graph.edges(from) {
            (ends[edge.index], weights[edge.index]) = ((from as u32, edge.to as u32), edge.weight);
        }
    }
    if is_float::<W>() {
        let weights = Vec::from_iter(weights.into_iter().map(DoubleWord::new));
        return choose_edges(vertices, root, &ends, &weights);
    }
    choose_edges(vertices, root, &ends, &weights)
}

fn choose_edges<W: Cost + Sub<Output = W>>(
    vertices: usize,
    root: usize,
    ends: &[(u32, u32)],
    weights: &[W],
) -> Option<Vec<usize>> {
    let (mut heaps, mut parts) = (SkewHeaps::new(weights), vec![Part::default(); vertices]);
    for (&(_, to), edge) in ends.iter().zip(0..) {
        parts[to as usize].entrances = heaps.merge(parts[to as usize].entrances, Some(edge));
    }

    // Walk back from each vertex along the edges taken, as far as the root or an earlier walk.
    let (mut sets, mut part_of_leader) = (DisjointSets::new(vertices), Vec::from_iter(0..vertices));
    parts[root].walk = Some(root as u32);
    for start in 0..vertices {
        let (mut current, mut path) = (start, Vec::new());
        while parts[current].walk.is_none() {
            let edge = parts[current].entrances?;
            let (from, to) = (ends[edge as usize].0 as usize, ends[edge as usize].1 as usize);
            let before = part_of_leader[sets.leader(from)];
            let entrances = heaps.subtract_least(edge);
            if before == current {
                // The edge lies within the part. The rest have all lost as much, which changes no choice.
                parts[current].entrances = entrances;
                continue;
            }
            parts[current] =
                Part { entrances, taken: edge, within: None, walk: Some(start as u32) };
            path.push((current, to));
            current = before;
            if parts[before].walk == Some(start as u32) {
                let mut cycle = Part::default();
                current = parts.len();
                while let Some((member, vertex)) = path.pop() {
                    cycle.entrances = heaps.merge(cycle.entrances, parts[member].entrances);
                    parts[member].within = Some(current as u32);
                    sets.union(from, vertex);
                    if member == before {
                        break;
                    }
                }
                part_of_leader[sets.leader(from)] = current;
                parts.push(cycle);
            }
        }
    }

    // From the outermost cycles in, an edge replaces those of the smaller parts that it enters too.
    let (mut chosen, mut is_entered) = (vec![None; vertices], vec![false; parts.len()]);
    for part in (0..parts.len()).rev() {
        if part == root || is_entered[part] {
            continue;
        }
        let edge = parts[part].taken as usize;
        chosen[ends[edge].1 as usize] = Some(edge);
        let mut inner = Some(ends[edge].1);
        while let Some(entered) = inner.map(|inner| inner as usize).filter(|&inner| inner != part) {
            is_entered[entered] = true;
            inner = parts[entered].within;
        }
    }
    Some(chosen.into_iter().flatten().collect())
}
