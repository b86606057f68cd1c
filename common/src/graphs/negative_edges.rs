//! The Bellman-Ford algorithm, with Tarjan's subtree disassembly. Tested against relaxing every edge
//! n times, and floats against integers.
//!
//! The best paths so far form a tree. When a vertex gets nearer, all below it leave the tree until
//! the gain comes down to them. So a cycle is seen as it would close, and can be judged by its own
//! weights.

use super::rounding::Tally;
use super::{Edge, Graph, Paths};
use crate::numbers::costs::{sum_below, OVERFLOW};
use crate::numbers::Cost;

/// Shortest paths, or `None` if a source can reach a cycle of negative length. O(n m log n).
///
/// Integers are exact. Their type need only hold the distances: a way that is too
/// long for it is passed over.
///
/// With `f32` or `f64`, a cycle counts as negative only if it is so by more than rounding: the sum of
/// its weights must be below zero by about `EPSILON` times the sizes of all those weights and their
/// partial sums together. So neither 0.4 and -0.4 nor 0.3, -0.1 and -0.2 make one, however far from
/// the source. A cycle whose gain is lost in the rounding of the distances round it may be missed.
/// Many long cycles that gain by rounding alone may add O(n^3) to the time. A type that wraps a
/// float gets no margin: its cycles count if their weights add up to less than zero.
///
/// # Panics
/// On a source that the graph lacks, on reaching NaN or a sum that is NaN, or if a distance overflows.
/// With a negative cycle, it may if the length of a path and one more edge does.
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
    let (paths, mut level) = Paths::start(vertices, sources);
    let (entrances, depths) = (vec![None; vertices], vec![0; vertices]);
    let jumps = Vec::from_iter(0..vertices);
    let mut tree =
        Tree { paths, entrances, depths, jumps, way_up: Vec::new(), too_far: Vec::new() };
    for &source in &level {
        tree.entrances[source] = Some(W::default());
    }
    for depth in 0..vertices {
        for vertex in std::mem::take(&mut level) {
            if tree.entrances[vertex].is_some() && tree.depths[vertex] == depth {
                tree.grow(graph, vertex, &mut level)?;
            }
        }
    }
    let Tree { paths, too_far, .. } = tree;
    assert!(too_far.iter().all(|&vertex| paths.distance(vertex).is_some()), "{OVERFLOW}");
    Some(paths)
}

struct Tree<W> {
    paths: Paths<W>,
    /// For each vertex that is in the tree, the weight of the edge that leads to it.
    entrances: Vec<Option<W>>,
    /// A vertex's depth is the round in which its edges are tried, and never falls.
    depths: Vec<usize>,
    /// For each vertex, one above it, chosen so that any other is O(log n) jumps and steps away.
    jumps: Vec<usize>,
    /// From the vertex whose edges are being tried, and as far up as has been asked: each vertex, with
    /// the weight of the way down from it.
    way_up: Vec<(usize, Tally<W>)>,
    /// The vertices that had no path when they were offered one too long for the type.
    too_far: Vec<usize>,
}

impl<W: Cost> Tree<W> {
    /// Tries a vertex's edges and adds its children to the next level, or finds a negative cycle.
    fn grow(&mut self, graph: &Graph<W>, from: usize, level: &mut Vec<usize>) -> Option<()> {
        let (distance, depth) = (self.paths.distance(from)?, self.depths[from]);
        self.way_up.clear();
        self.way_up.push((from, Tally::default()));
        for Edge { to, weight, .. } in graph.edges(from) {
            let known = self.paths.distance(to);
            if let Some(further) = sum_below(distance, weight, known) {
                if self.is_above(to, from) {
                    // The cycle gains, so it is negative unless it is one of floats that rounds.
                    if self.tally(depth - self.depths[to])?.plus(weight)?.is_negative() {
                        return None;
                    }
                    continue;
                }
                self.take_out(graph, to, depth);
                self.paths.set_way(from, to, further);
            } else if known.is_none() {
                self.too_far.push(to);
                continue;
            } else {
                // A former child comes back even if it gains nothing.
                let is_lightest = self.entrances[to].map_or(true, |known| weight < known);
                if self.paths.before(to) != from || !is_lightest {
                    continue;
                }
            }
            (self.entrances[to], self.jumps[to]) = (Some(weight), self.jump_below(from));
            if std::mem::replace(&mut self.depths[to], depth + 1) <= depth {
                level.push(to);
            }
        }
        Some(())
    }

    /// The jump of a vertex's children, by Myers's rule: two equal jumps and a step become one jump.
    fn jump_below(&self, parent: usize) -> usize {
        let (once, twice) = (self.jumps[parent], self.jumps[self.jumps[parent]]);
        if self.depths[parent] + self.depths[twice] == 2 * self.depths[once] {
            return twice;
        }
        parent
    }

    /// Whether `top` is on the path to a vertex of the tree.
    fn is_above(&self, top: usize, mut vertex: usize) -> bool {
        while self.entrances[top].is_some() && self.depths[vertex] > self.depths[top] {
            let jump = self.jumps[vertex];
            let is_too_far = self.depths[jump] < self.depths[top];
            vertex = if is_too_far { self.paths.before(vertex) } else { jump };
        }
        vertex == top
    }

    /// The weights of so many steps up from the growing vertex, unless their sum wraps.
    fn tally(&mut self, steps: usize) -> Option<Tally<W>> {
        for step in self.way_up.len() - 1..steps {
            let (vertex, tally) = self.way_up[step];
            self.way_up.push((self.paths.before(vertex), tally.plus(self.entrances[vertex]?)?));
        }
        Some(self.way_up[steps].1)
    }

    /// Takes a vertex and all below it out of the tree, in the round for this depth.
    fn take_out(&mut self, graph: &Graph<W>, top: usize, depth: usize) {
        let (mut next, mut below) = (Some(top), Vec::new());
        while let Some(vertex) = next {
            if self.entrances[vertex].take().is_some() && self.depths[vertex] <= depth {
                below
                    .extend(graph.neighbours(vertex).filter(|&it| self.paths.before(it) == vertex));
            }
            next = below.pop();
        }
    }
}
