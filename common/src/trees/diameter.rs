//! A tree's longest path. Tested against the distances between all pairs.

use super::bfs_order::bfs_order;
use crate::graphs::Graph;
use crate::numbers::costs::{checked_sum, OVERFLOW};
use crate::numbers::Cost;

/// The vertices of a path with the most edges. The edges of a directed graph must lead away from vertex
/// 0, and the path may take them either way. O(n).
///
/// # Panics
/// If the graph is not a tree.
pub fn diameter<W: Copy>(tree: &Graph<W>) -> Vec<usize> {
    longest_path(tree, |_| 1).1
}

/// The length and the vertices of a longest path. Weights may be negative, and the path may be a single
/// vertex. A directed graph is taken as by [`diameter`]. O(n).
///
/// # Panics
/// If the graph is not a tree, the length overflows, or a weight or a sum of weights is NaN.
pub fn weighted_diameter<W: Cost>(tree: &Graph<W>) -> (W, Vec<usize>) {
    longest_path(tree, |weight| weight)
}

fn longest_path<W: Copy, C: Cost>(tree: &Graph<W>, length_of: impl Fn(W) -> C) -> (C, Vec<usize>) {
    let order = bfs_order(tree, 0);
    // By place: the longest way down that is known so far, and the place at which it ends.
    let mut deepest = Vec::from_iter((0..order.len()).map(|place| (C::default(), place)));
    let (mut longest, mut ends) = (C::default(), [0, 0]);
    for (place, visit) in order.iter().enumerate().rev() {
        let Some((_, weight)) = visit.edge else { continue };
        let (below, end) = deepest[place];
        let through = checked_sum(below, length_of(weight)).expect(OVERFLOW);
        let known = &mut deepest[visit.parent as usize];
        let length = checked_sum(known.0, through).expect(OVERFLOW);
        if length > longest {
            (longest, ends) = (length, [known.1, end]);
        }
        if through > known.0 {
            *known = (through, end);
        }
    }
    // The end that comes later in the order is never above the other.
    let mut halves = [Vec::new(), Vec::new()];
    while ends[0] != ends[1] {
        let later = usize::from(ends[1] > ends[0]);
        halves[later].push(order[ends[later]].vertex as usize);
        ends[later] = order[ends[later]].parent as usize;
    }
    let [mut path, rest] = halves;
    path.push(order[ends[0]].vertex as usize);
    path.extend(rest.into_iter().rev());
    (longest, path)
}
