//! Heavy-light decomposition. Tested against walking up from each vertex.
//!
//! A chain runs down from a vertex through the largest child each time. Leaving a chain upward at
//! least doubles the subtree, so a path meets O(log n) chains.

use super::RootedTree;
use std::ops::Range;

/// Gives each vertex a position in `0..n`, such that a subtree is one range and a path O(log n).
///
/// # Panics
/// Its methods do on a vertex that the tree lacks.
///
/// ```
/// # use common::trees::*;
/// # use common::graphs::Graph;
/// let chains = HeavyLight::new(&RootedTree::from_parents(&[0, 0, 1]));
/// let mut values = ac_library::FenwickTree::new(4, 0);
/// values.add(chains.position(1), 50);
/// assert_eq!(chains.path(3, 2).into_iter().map(|part| values.sum(part.positions)).sum::<i32>(), 50);
/// ```
#[derive(Clone, Debug)]
pub struct HeavyLight {
    /// By vertex.
    places: Vec<Place>,
    /// The vertex at each position.
    vertices: Vec<usize>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Place {
    position: usize,
    depth: usize,
    size: usize,
    /// The position of its chain's top, and the parent of that.
    top: usize,
    above_top: usize,
}

/// The part of a path that lies in one chain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// Never empty.
    pub positions: Range<usize>,
    /// Whether the path runs through them from the last to the first, which is upward.
    pub is_reversed: bool,
}

impl HeavyLight {
    /// For this tree. O(n).
    pub fn new(tree: &RootedTree) -> Self {
        let RootedTree { parents, depths, sizes, order } = tree;
        let mut largest_child: Vec<Option<usize>> = vec![None; order.len()];
        for (vertex, parent) in
            parents.iter().enumerate().filter_map(|(it, parent)| Some((it, (*parent)?)))
        {
            if largest_child[parent].map_or(0, |child| sizes[child]) < sizes[vertex] {
                largest_child[parent] = Some(vertex);
            }
        }
        // The largest child follows its parent, and the others fill the parent's range from its end.
        let (mut places, mut vertices) =
            (vec![Place::default(); order.len()], vec![0; order.len()]);
        let mut free_until = vec![0; order.len()];
        for &vertex in order {
            let (position, top, above_top) = match parents[vertex] {
                None => (0, 0, vertex),
                Some(parent) if largest_child[parent] == Some(vertex) => {
                    let Place { position, top, above_top, .. } = places[parent];
                    (position + 1, top, above_top)
                }
                Some(parent) => {
                    free_until[parent] -= sizes[vertex];
                    (free_until[parent], free_until[parent], parent)
                }
            };
            places[vertex] =
                Place { position, depth: depths[vertex], size: sizes[vertex], top, above_top };
            (vertices[position], free_until[vertex]) = (vertex, position + sizes[vertex]);
        }
        Self { places, vertices }
    }

    /// Where to keep a vertex's value, or that of the edge above it. O(1).
    pub fn position(&self, vertex: usize) -> usize {
        self.places[vertex].position
    }

    /// The positions of a vertex and all below it. O(1).
    pub fn subtree(&self, vertex: usize) -> Range<usize> {
        self.position(vertex)..self.position(vertex) + self.places[vertex].size
    }

    /// The deepest vertex that has both in its subtree. O(log n).
    pub fn lowest_common_ancestor(&self, one: usize, other: usize) -> usize {
        let [one, other] = self.climb([one, other], |_, _| {});
        self.vertices[one.min(other)]
    }

    /// The number of edges between two vertices. O(log n).
    pub fn distance(&self, one: usize, other: usize) -> usize {
        let depth = |vertex: usize| self.places[vertex].depth;
        depth(one) + depth(other) - 2 * depth(self.lowest_common_ancestor(one, other))
    }

    /// The vertex so many edges above, if the root is not nearer. O(log n).
    pub fn ancestor(&self, vertex: usize, steps: usize) -> Option<usize> {
        let mut place = self.places[vertex];
        let depth = place.depth.checked_sub(steps)?;
        while place.depth - depth > place.position - place.top {
            place = self.places[place.above_top];
        }
        Some(self.vertices[place.position - (place.depth - depth)])
    }

    /// The positions of a path's vertices, both ends among them, in the order walked. O(log n).
    pub fn path(&self, from: usize, to: usize) -> Vec<Stretch> {
        self.stretches(from, to, 0)
    }

    /// The same for its edges, each of which has the position of its lower end. O(log n).
    pub fn edge_path(&self, from: usize, to: usize) -> Vec<Stretch> {
        self.stretches(from, to, 1)
    }

    fn stretches(&self, from: usize, to: usize, skipped_at_top: usize) -> Vec<Stretch> {
        let mut halves = [Vec::new(), Vec::new()];
        let [from, to] = self.climb([from, to], |end, positions| {
            halves[end].push(Stretch { positions, is_reversed: end == 0 });
        });
        let [mut path, descent] = halves;
        let positions = from.min(to) + skipped_at_top..from.max(to) + 1;
        if !positions.is_empty() {
            path.push(Stretch { positions, is_reversed: from > to });
        }
        path.extend(descent.into_iter().rev());
        path
    }

    /// Moves both ends up until they share a chain, and gives their positions there. `leave` is told
    /// of each range that an end leaves behind.
    fn climb(&self, ends: [usize; 2], mut leave: impl FnMut(usize, Range<usize>)) -> [usize; 2] {
        let mut places = ends.map(|vertex| self.places[vertex]);
        while places[0].top != places[1].top {
            // The chain that starts later cannot hold the common ancestor.
            let end = usize::from(places[1].top > places[0].top);
            leave(end, places[end].top..places[end].position + 1);
            places[end] = self.places[places[end].above_top];
        }
        places.map(|place| place.position)
    }
}
