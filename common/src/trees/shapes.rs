//! Hashes of rooted trees: a keyed hash of the sum of the children's. Tested against sorted brackets.

use super::{reroot, RootedTree};
use crate::graphs::Graph;
use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::sync::OnceLock;

/// For each vertex, a hash of the shape of its subtree, in which the order of children does not count. O(n).
///
/// Hashes from different trees can be compared. Their key is drawn anew in each run, so no input can be
/// prepared against them. Among a million shapes, two share a hash in about one run in 10^7.
#[doc(alias = "tree_hash", alias = "tree_isomorphism", alias = "AHU")]
#[inline]
pub fn subtree_hashes(tree: &RootedTree) -> Vec<u64> {
    // Until a vertex's turn comes, its entry is the sum of its children's.
    let mut hashes = vec![0_u64; tree.order.len()];
    for &vertex in tree.order.iter().rev() {
        hashes[vertex] = hash_of_children(hashes[vertex]);
        if let Some(parent) = tree.parents[vertex] {
            hashes[parent] = hashes[parent].wrapping_add(hashes[vertex]);
        }
    }
    hashes
}

/// For each vertex, the [`subtree_hashes`] hash of the whole tree when rooted there. Two trees with no roots
/// have the same shape if their least hashes are equal. O(n).
///
/// # Panics
/// If the graph is not a tree.
pub fn hashes_by_root<W: Copy>(tree: &Graph<W>) -> Vec<u64> {
    reroot(tree, 0, u64::wrapping_add, |hash, _| hash, |sum, _| hash_of_children(sum))
}

#[inline]
fn hash_of_children(sum: u64) -> u64 {
    static KEY: OnceLock<RandomState> = OnceLock::new();
    KEY.get_or_init(RandomState::new).hash_one(sum)
}
