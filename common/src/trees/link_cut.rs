//! The link-cut tree. Tested against searching a list of edges, with a fold whose order matters.
//!
//! The forest is cut into paths, each a splay tree in the path's order. The root of such a tree has
//! as its parent the vertex above the path, which does not have it as a child.

/// A forest whose edges change, with the fold of the values along any path. `combine` is as for a
/// `SegmentTree`. Each operation takes O(log n) amortised: a single one may take O(n).
///
/// # Panics
/// On a vertex that it lacks.
///
/// ```
/// let mut forest = common::trees::LinkCutTree::new([1, 10, 100], 0, |one, other| one + other);
/// assert!(forest.link(0, 1) && forest.link(1, 2) && forest.cut(0, 1));
/// assert_eq!((forest.fold(2, 1), forest.fold(0, 2)), (Some(110), None));
/// ```
#[doc(alias = "LCT")]
#[derive(Clone)]
pub struct LinkCutTree<T, F> {
    /// Vertex `v` is node `v + 1`.
    nodes: Vec<Node<T>>,
    combine: F,
}

/// The node that stands for none. Its folds are the identity.
const NONE: usize = 0;

#[derive(Clone)]
struct Node<T> {
    parent: u32,
    children: [u32; 2],
    /// Whether its children have yet to be reversed.
    is_to_reverse: bool,
    value: T,
    /// Of its splay subtree: in order, and in reverse.
    folds: [T; 2],
}

impl<T: Clone, F: Fn(T, T) -> T> LinkCutTree<T, F> {
    /// Vertices with these values, and no edges. O(n).
    pub fn new(values: impl IntoIterator<Item = T>, identity: T, combine: F) -> Self {
        let alone = |value: T| {
            let folds = [value.clone(), value.clone()];
            Node { parent: 0, children: [0; 2], is_to_reverse: false, value, folds }
        };
        Self { nodes: [identity].into_iter().chain(values).map(alone).collect(), combine }
    }

    /// Adds an edge, unless its ends are joined already. Tells whether it did.
    pub fn link(&mut self, one: usize, other: usize) -> bool {
        if self.same(one, other) {
            return false;
        }
        self.nodes[one + 1].parent = other as u32 + 1;
        true
    }

    /// Removes an edge, and tells whether there was one.
    pub fn cut(&mut self, one: usize, other: usize) -> bool {
        let is_edge = self.same(one, other)
            && self.child(other + 1, 0) == one + 1
            && self.nodes[one + 1].children == [0; 2];
        if is_edge {
            (self.nodes[other + 1].children[0], self.nodes[one + 1].parent) = (0, 0);
            self.refresh(other + 1);
        }
        is_edge
    }

    /// Whether there is a path between two vertices.
    // If there is, it is now one splay tree with its far end at the root.
    pub fn same(&mut self, one: usize, other: usize) -> bool {
        self.expose(self.node_of(one));
        self.flip(one + 1);
        self.expose(self.node_of(other));
        one == other || self.parent(one + 1) != NONE
    }

    /// The values from one vertex to another, both included, if there is a path.
    pub fn fold(&mut self, from: usize, to: usize) -> Option<T> {
        self.same(from, to).then(|| self.nodes[to + 1].folds[0].clone())
    }

    /// A vertex's value. O(1).
    pub fn get(&self, vertex: usize) -> T {
        self.nodes[self.node_of(vertex)].value.clone()
    }

    /// Replaces a vertex's value.
    pub fn set(&mut self, vertex: usize, value: T) {
        let node = self.node_of(vertex);
        self.nodes[node].value = value;
        self.splay(node);
    }

    fn node_of(&self, vertex: usize) -> usize {
        assert!(vertex < self.nodes.len() - 1, "the forest lacks the vertex {vertex}");
        vertex + 1
    }

    fn parent(&self, node: usize) -> usize {
        self.nodes[node].parent as usize
    }

    fn child(&self, node: usize, side: usize) -> usize {
        self.nodes[node].children[side] as usize
    }

    /// Which child of its parent a node is, unless it is the root of its splay tree.
    #[inline]
    fn side(&self, node: usize) -> Option<usize> {
        let [left, right] =
            self.nodes[self.parent(node)].children.map(|child| child as usize == node);
        (left | right).then_some(usize::from(right))
    }

    #[inline]
    fn flip(&mut self, node: usize) {
        let node = &mut self.nodes[node];
        node.children.swap(0, 1);
        node.folds.swap(0, 1);
        node.is_to_reverse ^= true;
    }

    #[inline]
    fn push_down(&mut self, node: usize) {
        if std::mem::take(&mut self.nodes[node].is_to_reverse) {
            self.flip(self.child(node, 0));
            self.flip(self.child(node, 1));
        }
    }

    #[inline]
    fn refresh(&mut self, node: usize) {
        let [left, right] =
            self.nodes[node].children.map(|child| &self.nodes[child as usize].folds);
        let around = |before: &T, after: &T| {
            (self.combine)(
                (self.combine)(before.clone(), self.nodes[node].value.clone()),
                after.clone(),
            )
        };
        self.nodes[node].folds = [around(&left[0], &right[0]), around(&right[1], &left[1])];
    }

    /// Lifts a node, which is on this side of its parent, above that. Its own folds are left stale.
    #[inline]
    fn rotate(&mut self, node: usize, side: usize) {
        let parent = self.parent(node);
        let (grandparent, inner) = (self.parent(parent), self.child(node, 1 - side));
        if let Some(above) = self.side(parent) {
            self.nodes[grandparent].children[above] = node as u32;
        }
        (self.nodes[node].parent, self.nodes[node].children[1 - side]) =
            (grandparent as u32, parent as u32);
        (self.nodes[parent].parent, self.nodes[parent].children[side]) =
            (node as u32, inner as u32);
        self.nodes[inner].parent = parent as u32;
        self.refresh(parent);
    }

    fn splay(&mut self, node: usize) {
        self.push_down(node);
        while self.side(node).is_some() {
            let parent = self.parent(node);
            let is_deep = self.side(parent).is_some();
            if is_deep {
                self.push_down(self.parent(parent));
            }
            self.push_down(parent);
            self.push_down(node);
            let side = usize::from(self.child(parent, 1) == node);
            match self.side(parent) {
                None => self.rotate(node, side),
                Some(above) => {
                    self.rotate(if above == side { parent } else { node }, side);
                    self.rotate(node, above);
                }
            }
        }
        self.refresh(node);
    }

    /// Makes the path from a node up to its tree's root one splay tree, with the node at its root.
    fn expose(&mut self, node: usize) {
        let (mut below, mut top) = (NONE, node);
        while top != NONE {
            self.splay(top);
            self.nodes[top].children[1] = below as u32;
            (below, top) = (top, self.parent(top));
        }
        // This passes every node whose child has just changed, and so refreshes them.
        self.splay(node);
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::views::view;
    use std::fmt::{self, Debug};

    /// The values, and the edges in order: `LinkCutTree { values: [5, 1, 4], edges: [0 - 2] }`.
    impl<T: Clone + Debug, F: Fn(T, T) -> T> Debug for LinkCutTree<T, F> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let mut edges = Vec::new();
            for root in (1..self.nodes.len()).filter(|&node| self.side(node).is_none()) {
                let mut above = self.parent(root);
                for node in self.path_of(root) {
                    if above != NONE {
                        edges.push((above.min(node) - 1, above.max(node) - 1));
                    }
                    above = node;
                }
            }
            edges.sort_unstable();
            let edges =
                edges.into_iter().map(|(one, other)| view(move |f| write!(f, "{one} - {other}")));
            let values = Vec::from_iter(self.nodes[1..].iter().map(|node| &node.value));
            f.debug_struct("LinkCutTree")
                .field("values", &values)
                .field("edges", &Vec::from_iter(edges))
                .finish()
        }
    }

    impl<T: Clone, F: Fn(T, T) -> T> LinkCutTree<T, F> {
        /// The nodes of a splay tree, from the top of its path down. It may be too deep for recursion.
        fn path_of(&self, root: usize) -> Vec<usize> {
            let (mut path, mut stack) = (Vec::new(), Vec::new());
            let (mut node, mut is_flipped) = (root, false);
            loop {
                while node != NONE {
                    let first = usize::from(is_flipped);
                    is_flipped ^= self.nodes[node].is_to_reverse;
                    stack.push((node, self.child(node, 1 - first), is_flipped));
                    node = self.child(node, first);
                }
                let Some((next, after, is_after_flipped)) = stack.pop() else { return path };
                path.push(next);
                (node, is_flipped) = (after, is_after_flipped);
            }
        }
    }
}
