//! The Bellman-Ford algorithm, with Tarjan's subtree disassembly. Tested against relaxing every edge
//! n times, and floats against integers.
//!
//! The best paths so far form a tree. When a vertex gets nearer, all below it leave the tree until
//! the gain comes down to them. So a cycle is seen as it would close, and can be judged by its own
//! weights.

use super::rounding::RoundedSum;
use super::{Edge, Graph, Paths};
use crate::numbers::costs::{sum_below, OVERFLOW};
use crate::numbers::Cost;

/// Shortest paths, or `None` if a source can reach a cycle of negative length. O(n m log n).
///
/// Integers are exact. Their type need only hold the distances that are asked for: a way that is too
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
/// On a source that the graph lacks, on reaching NaN or a sum that is NaN, or if a distance overflows
/// and is negative or comes before a negative edge. With a negative cycle, it may if the length of a path
/// and one more edge overflows.
pub fn bellman_ford<W: Cost>(
    graph: &Graph<W>,
    sources: impl IntoIterator<Item = usize>,
) -> Option<Paths<W>> {
    let vertices = graph.vertex_count();
    let (paths, mut level) = Paths::start(vertices, sources);
    let (parent_weights, depths) = (vec![None; vertices], vec![0; vertices]);
    let jumps = Vec::from_iter(0..vertices);
    let mut tree = PathTree { paths, parent_weights, depths, jumps, ancestors: Vec::new() };
    for &source in &level {
        tree.parent_weights[source] = Some(W::default());
    }
    for depth in 0..vertices {
        for vertex in std::mem::take(&mut level) {
            if tree.parent_weights[vertex].is_some() && tree.depths[vertex] == depth {
                tree.relax_edges(graph, vertex, &mut level)?;
            }
        }
    }
    let reached = (0..vertices).filter(|&vertex| tree.paths.distance(vertex).is_some());
    let beyond = reached.flat_map(|vertex| graph.neighbours(vertex));
    let too_far = beyond.filter(|&vertex| tree.paths.distance(vertex).is_none()).collect();
    tree.paths.mark_too_far(graph, too_far);
    for vertex in (0..vertices).filter(|&vertex| tree.paths.is_too_far(vertex)) {
        // A negative edge could lead from there to a distance that fits.
        assert!(graph.edges(vertex).all(|edge| edge.weight >= W::default()), "{OVERFLOW}");
    }
    Some(tree.paths)
}

struct PathTree<W> {
    paths: Paths<W>,
    /// For each vertex that is in the tree, the weight of the edge that leads to it.
    parent_weights: Vec<Option<W>>,
    /// A vertex's depth is the round in which its edges are tried, and never falls.
    depths: Vec<usize>,
    /// For each vertex, one above it, chosen so that any other is O(log n) jumps and steps away.
    jumps: Vec<usize>,
    /// From the vertex whose edges are being tried, and as far up as has been asked: each vertex, with
    /// the weight of the way down from it.
    ancestors: Vec<(usize, RoundedSum<W>)>,
}

impl<W: Cost> PathTree<W> {
    /// Tries a vertex's edges and adds its children to the next level, or finds a negative cycle.
    fn relax_edges(&mut self, graph: &Graph<W>, from: usize, level: &mut Vec<usize>) -> Option<()> {
        let (distance, depth) = (self.paths.distance(from)?, self.depths[from]);
        self.ancestors.clear();
        self.ancestors.push((from, RoundedSum::default()));
        for Edge { to, weight, .. } in graph.edges(from) {
            if let Some(further) = sum_below(distance, weight, self.paths.distance(to)) {
                if self.is_ancestor(to, from) {
                    // The cycle gains, so it is negative unless it is one of floats that rounds.
                    if self.weight_above(depth - self.depths[to])?.plus(weight)?.is_negative() {
                        return None;
                    }
                    continue;
                }
                self.remove_subtree(graph, to, depth);
                self.paths.set_way(from, to, further);
            } else {
                // A former child comes back even if it gains nothing.
                let is_lightest = self.parent_weights[to].map_or(true, |known| weight < known);
                if self.paths.before(to) != from || !is_lightest {
                    continue;
                }
            }
            (self.parent_weights[to], self.jumps[to]) = (Some(weight), self.jump_below(from));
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
    fn is_ancestor(&self, top: usize, mut vertex: usize) -> bool {
        while self.parent_weights[top].is_some() && self.depths[vertex] > self.depths[top] {
            let jump = self.jumps[vertex];
            let is_too_far = self.depths[jump] < self.depths[top];
            vertex = if is_too_far { self.paths.before(vertex) } else { jump };
        }
        vertex == top
    }

    /// The weight of `steps` edges up from the vertex being relaxed, unless it overflows.
    fn weight_above(&mut self, steps: usize) -> Option<RoundedSum<W>> {
        for step in self.ancestors.len() - 1..steps {
            let (vertex, sum) = self.ancestors[step];
            let sum = sum.plus(self.parent_weights[vertex]?)?;
            self.ancestors.push((self.paths.before(vertex), sum));
        }
        Some(self.ancestors[steps].1)
    }

    /// Takes a vertex and all below it out of the tree, in the round for this depth.
    fn remove_subtree(&mut self, graph: &Graph<W>, top: usize, depth: usize) {
        let (mut next, mut below) = (Some(top), Vec::new());
        while let Some(vertex) = next {
            if self.parent_weights[vertex].take().is_some() && self.depths[vertex] <= depth {
                below
                    .extend(graph.neighbours(vertex).filter(|&it| self.paths.before(it) == vertex));
            }
            next = below.pop();
        }
    }
}
