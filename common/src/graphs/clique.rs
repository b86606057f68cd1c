//! The largest clique, by branch and bound with a greedy colouring. Tested against trying every set.

use super::triangles::orient_by_degree;
use super::Graph;
use crate::bitmask::WideBitSet;
use std::cmp::Reverse;

/// As many vertices as are all neighbours, in order. Loops and repeated edges change nothing. For a largest
/// set with no edge in it, give the graph of the missing edges.
///
/// The time is exponential in the lesser of n and sqrt(2 m). Any graph of 40 vertices is quick, and so
/// is a random one of 150 at any density, or a large one that is sparse throughout.
///
/// # Panics
/// If the graph is directed.
#[doc(alias = "max_clique", alias = "largest_clique")]
pub fn maximum_clique<W: Copy>(graph: &Graph<W>) -> Vec<usize> {
    let upward = orient_by_degree(graph);
    let busiest_first = |&vertex: &usize| Reverse((graph.neighbours(vertex).len(), vertex));
    let mut order = Vec::from_iter(0..graph.vertex_count());
    order.sort_unstable_by_key(busiest_first);
    let (mut best, mut places) = (greedy_clique(&upward, &order), vec![None; graph.vertex_count()]);
    // Try each vertex as the least busy of the clique. The others are then among its few busier neighbours.
    for first in order {
        let mut vertices = Vec::from_iter(upward.neighbours(first));
        if vertices.len() < best.len() {
            continue;
        }
        vertices.sort_unstable_by_key(busiest_first);
        vertices.iter().enumerate().for_each(|(place, &vertex)| places[vertex] = Some(place));
        let none = WideBitSet::new(vertices.len());
        let mut neighbours = vec![none.clone(); vertices.len()];
        for (one, &vertex) in vertices.iter().enumerate() {
            for other in upward.neighbours(vertex).filter_map(|next| places[next]) {
                neighbours[one].insert(other);
                neighbours[other].insert(one);
            }
        }
        vertices.iter().for_each(|&vertex| places[vertex] = None);
        Search { vertices, neighbours, clique: vec![first], best: &mut best }.extend(!none);
    }
    best.sort_unstable();
    best
}

/// Takes each vertex in turn that is a neighbour of all that it has taken.
#[inline]
fn greedy_clique(upward: &Graph, busiest_first: &[usize]) -> Vec<usize> {
    let (mut clique, mut is_taken) = (Vec::new(), vec![false; upward.vertex_count()]);
    for &vertex in busiest_first {
        if upward.neighbours(vertex).filter(|&next| is_taken[next]).count() == clique.len() {
            clique.push(vertex);
            is_taken[vertex] = true;
        }
    }
    clique
}

/// The state of a search for the largest clique. A vertex is known by its place in `vertices`.
struct Search<'a> {
    vertices: Vec<usize>,
    neighbours: Vec<WideBitSet>,
    clique: Vec<usize>,
    best: &'a mut Vec<usize>,
}

impl Search<'_> {
    /// Tries the candidates, each of which is a neighbour of all the clique so far.
    #[inline]
    fn extend(&mut self, mut candidates: WideBitSet) {
        if self.clique.len() > self.best.len() {
            self.best.clone_from(&self.clique);
        }
        for (place, colours) in self.colour(candidates.clone()).into_iter().rev() {
            // A clique has at most one vertex of each colour.
            if self.clique.len() + colours <= self.best.len() {
                return;
            }
            candidates.remove(place);
            self.clique.push(self.vertices[place]);
            self.extend(&candidates & &self.neighbours[place]);
            self.clique.pop();
        }
    }

    /// The candidates by colour, each with how many colours have been used so far.
    #[inline]
    fn colour(&self, mut uncoloured: WideBitSet) -> Vec<(usize, usize)> {
        let (mut coloured, mut colours) = (Vec::with_capacity(uncoloured.len()), 0);
        let mut allowed = uncoloured.clone();
        while !uncoloured.is_empty() {
            colours += 1;
            allowed |= &uncoloured;
            while let Some(place) = allowed.lowest() {
                coloured.push((place, colours));
                uncoloured.remove(place);
                allowed.remove(place);
                allowed -= &self.neighbours[place];
            }
        }
        coloured
    }
}
