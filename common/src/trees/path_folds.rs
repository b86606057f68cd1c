//! Folds along a tree's paths. Tested against walking each path, with a fold whose order matters.

use super::{HeavyLight, RootedTree};
use crate::ranges::for_each_covering;

/// The fold of the values along any path, in the order walked, while single values change. `combine`
/// is as for a `SegmentTree`. Making one takes O(n), a change O(log n), and a fold O(log^2 n).
/// It combines only values that follow each other on a path.
///
/// # Panics
/// On a vertex that the tree lacks, or unless there is a value for each.
///
/// ```
/// # use common::trees::*;
/// let letters = ["a", "b", "c"].map(String::from);
/// let words = PathFolds::new(&RootedTree::from_parents(&[0, 0]), letters, String::new(), |a, b| a + &b);
/// assert_eq!(words.fold(2, 1), "cab");
/// ```
#[derive(Clone)]
pub struct PathFolds<T, F> {
    chains: HeavyLight,
    /// A segment tree by position, each of whose nodes has its fold downward and its fold upward.
    /// A node whose positions are not a path is never read, and keeps the identity.
    nodes: Vec<[T; 2]>,
    /// By node, whether its positions are a path.
    is_path: Vec<bool>,
    identity: T,
    combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> PathFolds<T, F> {
    /// Builds the folds from a value for each vertex.
    pub fn new(
        tree: &RootedTree,
        values: impl IntoIterator<Item = T>,
        identity: T,
        combine: F,
    ) -> Self {
        let (chains, values) = (HeavyLight::new(tree), Vec::from_iter(values));
        assert_eq!(values.len(), tree.order.len(), "each vertex needs a value");
        let leaves = values.len().next_power_of_two();
        let mut nodes = vec![[identity.clone(), identity.clone()]; 2 * leaves];
        let mut is_path = vec![false; 2 * leaves];
        let mut follows_parent = vec![false; leaves];
        for (vertex, value) in values.into_iter().enumerate() {
            let position = chains.position(vertex);
            (nodes[leaves + position], is_path[leaves + position]) = ([value.clone(), value], true);
            follows_parent[position] =
                tree.parent(vertex).is_some_and(|it| chains.position(it) + 1 == position);
        }
        for node in (1..leaves).rev() {
            let middle = ((2 * node + 1) << (leaves.ilog2() - node.ilog2() - 1)) - leaves;
            is_path[node] = is_path[2 * node] && is_path[2 * node + 1] && follows_parent[middle];
        }
        let mut folds = Self { chains, nodes, is_path, identity, combine };
        (1..leaves).rev().for_each(|node| folds.refresh(node));
        folds
    }

    /// A vertex's value. O(1).
    pub fn get(&self, vertex: usize) -> T {
        self.nodes[self.nodes.len() / 2 + self.chains.position(vertex)][0].clone()
    }

    /// Replaces a vertex's value.
    pub fn set(&mut self, vertex: usize, value: T) {
        let leaf = self.nodes.len() / 2 + self.chains.position(vertex);
        self.nodes[leaf] = [value.clone(), value];
        (1..=leaf.ilog2()).for_each(|level| self.refresh(leaf >> level));
    }

    /// The values from one vertex to another, both included.
    pub fn fold(&self, from: usize, to: usize) -> T {
        let (mut rise, mut fall) = (self.identity.clone(), self.identity.clone());
        self.chains.for_each_stretch(from, to, 0, |positions, is_upward| {
            let mut part = self.identity.clone();
            for_each_covering(positions, self.nodes.len() / 2, |node| {
                let [downward, upward] = self.nodes[node].clone();
                let (first, second) =
                    if is_upward { (upward, part.clone()) } else { (part.clone(), downward) };
                part = (self.combine)(first, second);
            });
            if is_upward {
                rise = (self.combine)(rise.clone(), part);
            } else {
                fall = (self.combine)(part, fall.clone());
            }
        });
        (self.combine)(rise, fall)
    }

    #[inline]
    fn refresh(&mut self, node: usize) {
        if !self.is_path[node] {
            return;
        }
        let [left_down, left_up] = self.nodes[2 * node].clone();
        let [right_down, right_up] = self.nodes[2 * node + 1].clone();
        self.nodes[node] =
            [(self.combine)(left_down, right_down), (self.combine)(right_up, left_up)];
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use std::fmt::{self, Debug};

    /// Each vertex's parent and value: `PathFolds { parents: [None, Some(0)], values: [5, 1] }`.
    impl<T: Clone + Debug, F: Fn(T, T) -> T> Debug for PathFolds<T, F> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let parents = self.chains.parents();
            let values = Vec::from_iter((0..parents.len()).map(|vertex| self.get(vertex)));
            f.debug_struct("PathFolds").field("parents", &parents).field("values", &values).finish()
        }
    }
}
