//! Small-to-large merging. Tested against collecting each subtree.

use super::RootedTree;
use std::mem::swap;

/// Builds a collection for each subtree from those of its children, and gives an answer for each vertex.
///
/// `single(vertex)` makes the collection of one vertex. `merge(larger, smaller, vertex)` moves all of one
/// collection into another, where both lie in that vertex's subtree; either may be the one that holds the
/// vertex itself. When its subtree is complete, `finish(collection, vertex)` gives the vertex's answer, and
/// may change the collection before it goes up. The smaller is the one of fewer vertices, so no vertex is
/// moved over log2(n) times. The rest takes O(n).
///
/// ```
/// # use common::prelude::*;
/// let (tree, colours) = (RootedTree::from_parents(&[0, 0, 1]), ['a', 'b', 'a', 'c']);
/// let distinct = small_to_large(
///     &tree,
///     |vertex| BTreeSet::from([colours[vertex]]),
///     |larger, smaller, _| larger.extend(smaller),
///     |all, _| all.len(),
/// );
/// assert_eq!(distinct, [3, 2, 1, 1]);
/// ```
#[doc(alias = "dsu_on_tree", alias = "sack")]
pub fn small_to_large<Collection, Answer>(
    tree: &RootedTree,
    mut single: impl FnMut(usize) -> Collection,
    mut merge: impl FnMut(&mut Collection, Collection, usize),
    mut finish: impl FnMut(&mut Collection, usize) -> Answer,
) -> Vec<Answer> {
    // For each vertex that has heard from a child: what it has so far, and how many vertices that is of.
    let mut gathered = Vec::from_iter(tree.order.iter().map(|_| None));
    let mut answers = Vec::from_iter(tree.order.iter().map(|_| None));
    for &vertex in tree.order.iter().rev() {
        let (mut own, size) = gathered[vertex].take().unwrap_or_else(|| (single(vertex), 1));
        answers[vertex] = Some(finish(&mut own, vertex));
        if let Some(parent) = tree.parents[vertex] {
            let (so_far, count) = gathered[parent].get_or_insert_with(|| (single(parent), 1_usize));
            if size > *count {
                swap(so_far, &mut own);
            }
            merge(so_far, own, parent);
            *count += size;
        }
    }
    answers.into_iter().flatten().collect()
}
