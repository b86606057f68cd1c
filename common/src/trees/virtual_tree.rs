//! The tree on some vertices and their meeting points. Tested against walking up from each pair.

use super::{HeavyLight, RootedTree};

/// Some vertices of a tree and the lowest common ancestors of their pairs, as a small tree of their own.
/// It has fewer than twice as many vertices as were chosen, and numbers them from 0.
#[doc(alias = "AuxiliaryTree", alias = "compress_tree")]
#[derive(Clone)]
#[cfg_attr(feature = "views", derive(Debug))]
pub struct VirtualTree {
    /// For each number, its vertex in the whole tree. The root is first, and each parent is before its children.
    pub vertices: Vec<usize>,
    /// For each number, whether it was chosen, or is only a meeting point.
    pub is_chosen: Vec<bool>,
    /// The tree of the numbers. An edge's length in the whole is the difference of its ends' depths there.
    pub tree: RootedTree,
}

impl VirtualTree {
    /// For k chosen vertices, which may repeat. With none, the tree has no vertices. O(k log(k n)).
    ///
    /// # Panics
    /// On a vertex that the whole tree lacks.
    pub fn new(whole: &HeavyLight, chosen: impl IntoIterator<Item = usize>) -> Self {
        // Of a vertex's entries, one that is chosen sorts first, and is the one that stays.
        let entry = |vertex, is_only_meeting| (whole.position(vertex), is_only_meeting, vertex);
        let mut entries = Vec::from_iter(chosen.into_iter().map(|vertex| entry(vertex, false)));
        entries.sort_unstable();
        // In depth-first order, every meeting point is that of two neighbours.
        for next in 1..entries.len() {
            entries.push(entry(whole.lca(entries[next - 1].2, entries[next].2), true));
        }
        entries.sort_unstable();
        entries.dedup_by_key(|entry| entry.0);
        let vertices = Vec::from_iter(entries.iter().map(|entry| entry.2));
        let mut parents = Vec::new();
        for next in 1..entries.len() {
            // The parent is the nearest of the last vertex's ancestors that has this one below it.
            let mut parent = next - 1;
            while !whole.subtree(vertices[parent]).contains(&entries[next].0) {
                parent = parents[parent - 1];
            }
            parents.push(parent);
        }
        let tree = if vertices.is_empty() {
            RootedTree { parents: vec![], depths: vec![], sizes: vec![], order: vec![] }
        } else {
            RootedTree::from_parents(&parents)
        };
        Self { vertices, is_chosen: entries.iter().map(|entry| !entry.1).collect(), tree }
    }
}
