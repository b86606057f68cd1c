//! Colouring by search, in Brélaz's order (DSATUR) and with conflict-directed backjumping. Tested
//! against counting partitions into independent sets.

use super::covers::fewest_covering;
use super::Graph;
use crate::BitSet;

/// The most vertices for which a table over all their sets is made.
const MOST_FOR_A_TABLE: usize = 24;
/// About how many entries of the inclusion-exclusion table take as long as a step of the search.
const ENTRIES_FOR_A_STEP: u64 = 64;

/// The fewest colours with which no edge joins two vertices of one colour, or `None` if there is a
/// loop. The answer is exact, and the edges' directions do not matter.
///
/// Up to 24 vertices, a search that is not quick gives way to a count over all sets of vertices. That
/// takes O(2^n n^2 + m) time at worst and 2^(n + 3) bytes: milliseconds for 20 vertices, and some
/// 0.2 s for 24. Above 24 there is only the search, which takes O(k^n n^2 + m) for the answer k.
/// A random graph of 64 vertices mostly takes under a second, but no such time is promised.
///
/// # Panics
/// If there are over 64 vertices.
pub fn chromatic_number<W: Copy>(graph: &Graph<W>) -> Option<usize> {
    let (vertices, all) = (graph.vertex_count(), BitSet::full(graph.vertex_count()));
    let mut neighbours = vec![BitSet::EMPTY; vertices];
    for vertex in 0..vertices {
        for other in graph.neighbours(vertex) {
            if other == vertex {
                return None;
            }
            neighbours[vertex] = neighbours[vertex].with(other);
            neighbours[other] = neighbours[other].with(vertex);
        }
    }
    let steps_left =
        if vertices <= MOST_FOR_A_TABLE { (1 << vertices) / ENTRIES_FOR_A_STEP } else { u64::MAX };
    let mut search = Search { neighbours, barred: Vec::new(), coloured: Vec::new(), steps_left };
    while search.colour(all).is_err() {
        if search.steps_left == 0 {
            return Some(fewest_covering(&search.neighbours));
        }
        search.barred.push(BitSet::EMPTY);
    }
    Some(search.barred.len())
}

struct Search {
    neighbours: Vec<BitSet>,
    /// For each colour, the vertices that cannot take it.
    barred: Vec<BitSet>,
    /// In order, each vertex that has a colour, and the vertices that it was the first to bar from it.
    coloured: Vec<(usize, BitSet)>,
    steps_left: u64,
}

impl Search {
    /// Colours the vertices that are left, or gives the coloured ones that are to blame. When the steps
    /// run out it blames none, which ends the search.
    #[inline]
    fn colour(&mut self, left: BitSet) -> Result<(), BitSet> {
        let Some(vertex) = self.most_saturated(left) else { return Ok(()) };
        self.steps_left = self.steps_left.checked_sub(1).ok_or(BitSet::EMPTY)?;
        let (mut blamed, mut has_tried_fresh) = (BitSet::EMPTY, false);
        for colour in 0..self.barred.len() {
            let before = self.barred[colour];
            // The colours that are barred to no vertex that is left are all alike.
            let is_fresh = before.is_disjoint(left);
            if before.contains(vertex) || is_fresh && has_tried_fresh {
                continue;
            }
            has_tried_fresh |= is_fresh;
            self.barred[colour] = before | self.neighbours[vertex];
            self.coloured.push((vertex, self.neighbours[vertex] - before));
            let Err(culprits) = self.colour(left.without(vertex)) else { return Ok(()) };
            self.coloured.pop();
            self.barred[colour] = before;
            // If this vertex is not to blame, no other colour for it would help.
            if !culprits.contains(vertex) {
                return Err(culprits);
            }
            blamed |= culprits.without(vertex);
        }
        let barring = self.coloured.iter().filter(|(_, barred)| barred.contains(vertex));
        Err(blamed | barring.map(|&(culprit, _)| culprit).collect::<BitSet>())
    }

    /// The vertex with the fewest choices, and of those the one with the most neighbours left.
    #[inline]
    fn most_saturated(&self, left: BitSet) -> Option<usize> {
        left.iter().max_by_key(|&vertex| {
            let barred = self.barred.iter().filter(|set| set.contains(vertex)).count();
            (barred, (self.neighbours[vertex] & left).len())
        })
    }
}
