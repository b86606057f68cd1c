//! A matching that is nearly always a largest one, by the push-relabel method. Tested through
//! `bipartite_matching`, which finishes it.
//!
//! Each vertex on the right has a label: at most how many partners must move on for it to become free. A
//! single vertex on the left takes its lowest neighbour, whose old partner becomes single in its turn.

use super::Graph;
use std::collections::VecDeque;

/// Each round takes O(n + m). Hard inputs of 100,000 vertices need about ten.
const MAX_ROUNDS: usize = 64;
/// The label of a vertex that can never be freed.
const UNREACHABLE: u32 = u32::MAX;

/// For each vertex on the right, its partner on the left.
pub(super) fn push_relabel_matching<W: Copy>(graph: &Graph<W>) -> Vec<Option<u32>> {
    let vertices = graph.vertex_count();
    let reversed =
        (0..vertices).flat_map(|left| graph.neighbours(left).map(move |right| (right, left)));
    let reversed = Graph::directed(vertices, &Vec::from_iter(reversed));
    let (mut partners, mut single) = (vec![None; vertices], VecDeque::from_iter(0..vertices));
    for _ in 0..MAX_ROUNDS {
        // Pushes raise labels only by steps, so each round starts from the true ones.
        let (mut labels, mut work) = (global_relabel(&reversed, &partners), 0);
        while work < vertices + graph.edge_count() {
            let Some(left) = single.pop_front() else { return partners };
            work += 1 + graph.neighbours(left).len();
            let lowest = graph.neighbours(left).min_by_key(|&right| labels[right]);
            if let Some(right) = lowest.filter(|&right| labels[right] != UNREACHABLE) {
                single.extend(partners[right].replace(left as u32).map(|rival| rival as usize));
                labels[right] += 1;
            }
        }
    }
    partners
}

/// The exact labels, by a breadth-first search back from the free vertices on the right.
#[inline]
fn global_relabel(reversed: &Graph, partners: &[Option<u32>]) -> Vec<u32> {
    let (mut labels, mut queue) = (vec![UNREACHABLE; partners.len()], VecDeque::new());
    // For each vertex on the left, its partner, until that has a label.
    let mut unlabelled = vec![None; partners.len()];
    for (partner, right) in partners.iter().zip(0_u32..) {
        match *partner {
            Some(left) => unlabelled[left as usize] = Some(right),
            None => queue.push_back((right, 0)),
        }
    }
    while let Some((right, label)) = queue.pop_front() {
        labels[right as usize] = label;
        for left in reversed.neighbours(right as usize) {
            queue.extend(unlabelled[left].take().map(|own| (own, label + 1)));
        }
    }
    labels
}
