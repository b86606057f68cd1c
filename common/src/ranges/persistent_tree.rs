//! A segment tree whose changes copy the nodes on their way, and share the rest. Tested against keeping
//! a copy of each version, with a fold and updates whose order matters.

use super::dynamic_lazy_tree::parts;
use super::{Closures, Rules};
use crate::any_range::{within, AnyRange};
use std::convert::Infallible;
use std::ops::Range;

/// One state of the items of a [`PersistentTree`]. It has a meaning only in the tree that gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version(u32);

/// A segment tree that keeps every version of its items. A change starts from any version and gives a
/// new one. Making one takes O(n), and the rest O(log n). `set` adds about log2(n) nodes, or twice
/// that below an update, and a change to a range up to four times that. There must be fewer than 2^32 nodes.
///
/// # Panics
/// On an index or a range that a slice of this length would refuse.
///
/// ```
/// // The version for each prefix of a list counts how often it has each value.
/// let mut counts = common::ranges::PersistentTree::new([0; 10], 0, |left, right| left + right);
/// let mut prefixes = vec![counts.first_version()];
/// for (before, value) in [5, 1, 4, 1, 3].into_iter().enumerate() {
///     prefixes.push(counts.set(prefixes[before], value, counts.get(prefixes[before], value) + 1));
/// }
/// assert_eq!(counts.fold(prefixes[3], 4..), 2);
/// let (range, k) = ([prefixes[1], prefixes[5]], 2);
/// assert_eq!(counts.longest_prefix(range, |[before, after]| after - before <= k), 3);
/// ```
#[doc(
    alias = "PersistentSegtree",
    alias = "PersistentSegmentTree",
    alias = "PersistentLazySegtree"
)]
#[derive(Clone)]
pub struct PersistentTree<R: Rules> {
    /// A node's left half has half of its items, rounded down.
    nodes: Vec<Node<R::Value, R::Update>>,
    first: Version,
    length: usize,
    rules: R,
}

#[derive(Clone)]
struct Node<T, U> {
    fold: T,
    /// A leaf is both its own halves.
    halves: [u32; 2],
    /// What its halves have not had.
    waiting: Option<U>,
}

/// A node, and the update that waits for it further up. Nodes never change, so that is carried down.
type View<U> = (u32, Option<U>);

/// In a tree with no updates, the closures for them are never called.
type WithoutUpdates<T, Combine> = Closures<
    T,
    Infallible,
    Combine,
    fn(Infallible, T, usize) -> T,
    fn(Infallible, Infallible) -> Infallible,
>;

impl<T: Clone, Combine: Fn(T, T) -> T> PersistentTree<WithoutUpdates<T, Combine>> {
    /// A tree of the items, as `SegmentTree::new` takes them. It has no `update`.
    pub fn new(items: impl IntoIterator<Item = T>, identity: T, combine: Combine) -> Self {
        Self::with_updates(items, identity, combine, |_, fold, _| fold, |first, _| first)
    }
}

impl<T: Clone, U: Clone, Combine, Apply, Compose>
    PersistentTree<Closures<T, U, Combine, Apply, Compose>>
where
    Combine: Fn(T, T) -> T,
    Apply: Fn(U, T, usize) -> T,
    Compose: Fn(U, U) -> U,
{
    /// A tree of the items, with the closures of `LazyTree::new`, and its limits.
    pub fn with_updates(
        items: impl IntoIterator<Item = T>,
        identity: T,
        combine: Combine,
        apply: Apply,
        compose: Compose,
    ) -> Self {
        let items = Vec::from_iter(items);
        let rules = Closures::new(identity, combine, apply, compose);
        let mut tree = Self { nodes: Vec::new(), first: Version(0), length: items.len(), rules };
        tree.first = Version(tree.build(&items));
        tree
    }
}

impl<R: Rules> PersistentTree<R> {
    /// The items as they were given.
    pub fn first_version(&self) -> Version {
        self.first
    }

    /// One item.
    #[track_caller]
    pub fn get(&self, version: Version, index: usize) -> R::Value {
        self.fold(version, index..=index)
    }

    /// The items of a range, combined from left to right.
    #[doc(alias = "prod", alias = "query")]
    #[track_caller]
    pub fn fold(&self, version: Version, range: impl AnyRange<usize>) -> R::Value {
        self.fold_part((version.0, None), self.length, within(range, self.length))
    }

    /// The version in which one item is replaced.
    #[must_use = "the old version stays as it was"]
    #[track_caller]
    pub fn set(&mut self, version: Version, index: usize, item: R::Value) -> Version {
        let (range, leaf) = (within(index..=index, self.length), self.add_leaf(item));
        Version(self.splice((version.0, None), (leaf, None), self.length, range))
    }

    /// The version in which every item of a range is changed.
    #[must_use = "the old version stays as it was"]
    #[track_caller]
    pub fn update(
        &mut self,
        version: Version,
        range: impl AnyRange<usize>,
        update: R::Update,
    ) -> Version {
        let range = within(range, self.length);
        Version(self.splice((version.0, None), (version.0, Some(update)), self.length, range))
    }

    /// The version that has the items of a range from `source`, and the others from `version`.
    #[must_use = "the old version stays as it was"]
    #[track_caller]
    pub fn copy_range(
        &mut self,
        version: Version,
        range: impl AnyRange<usize>,
        source: Version,
    ) -> Version {
        let range = within(range, self.length);
        Version(self.splice((version.0, None), (source.0, None), self.length, range))
    }

    /// The length of the longest prefix whose folds, one in each of some versions, pass a test which holds
    /// and then fails. If the items are counts, that finds the kth thing among those that lie between two
    /// versions, as above, or on a tree's path, with four.
    pub fn longest_prefix<const N: usize>(
        &self,
        versions: [Version; N],
        mut holds: impl FnMut([R::Value; N]) -> bool,
    ) -> usize {
        let mut views = versions.map(|version| (version.0, None));
        if self.length == 0 || holds(views.clone().map(|view| self.fold_of(view, self.length))) {
            return self.length;
        }
        // The prefix up to `start` holds, and the one that goes on through the views fails.
        let (mut start, mut length, mut folded) =
            (0, self.length, versions.map(|_| self.rules.identity()));
        while length > 1 {
            let (halves, middle) = (views.map(|view| self.halves(view)), length / 2);
            let longer = std::array::from_fn(|which| {
                let left = self.fold_of(halves[which][0].clone(), middle);
                self.rules.combine(folded[which].clone(), left)
            });
            if holds(longer.clone()) {
                (start, length, folded) = (start + middle, length - middle, longer);
                views = halves.map(|[_, right]| right);
            } else {
                (length, views) = (middle, halves.map(|[left, _]| left));
            }
        }
        start
    }

    fn fold_part(&self, view: View<R::Update>, length: usize, range: Range<usize>) -> R::Value {
        if range.is_empty() {
            return self.rules.identity();
        }
        if range.len() == length {
            return self.fold_of(view, length);
        }
        let ([left, right], middle) = (self.halves(view), length / 2);
        let [in_left, in_right] = parts(range, middle);
        let left = self.fold_part(left, middle, in_left);
        self.rules.combine(left, self.fold_part(right, length - middle, in_right))
    }

    /// A node that has the items of a range from `inside`, and the others from `outside`.
    fn splice(
        &mut self,
        outside: View<R::Update>,
        inside: View<R::Update>,
        length: usize,
        range: Range<usize>,
    ) -> u32 {
        if range.is_empty() {
            return self.settle(outside, length);
        }
        if range.len() == length {
            return self.settle(inside, length);
        }
        let [left_outside, right_outside] = self.halves(outside);
        let ([left_inside, right_inside], middle) = (self.halves(inside), length / 2);
        let [in_left, in_right] = parts(range, middle);
        let left = self.splice(left_outside, left_inside, middle, in_left);
        let right = self.splice(right_outside, right_inside, length - middle, in_right);
        self.add_fork(left, right)
    }

    /// A node that is what the view shows.
    #[inline]
    fn settle(&mut self, (node, update): View<R::Update>, length: usize) -> u32 {
        let Some(update) = update else { return node };
        let Node { fold, halves, mut waiting } = self.nodes[node as usize].clone();
        if length > 1 {
            self.rules.defer(&mut waiting, update.clone());
        }
        self.add_node(Node { fold: self.rules.apply(update, fold, length), halves, waiting })
    }

    #[inline]
    fn halves(&self, (node, update): View<R::Update>) -> [View<R::Update>; 2] {
        let Node { halves: [left, right], waiting, .. } = &self.nodes[node as usize];
        let mut waiting = waiting.clone();
        if let Some(update) = update {
            self.rules.defer(&mut waiting, update);
        }
        [(*left, waiting.clone()), (*right, waiting)]
    }

    #[inline]
    fn fold_of(&self, (node, update): View<R::Update>, length: usize) -> R::Value {
        let fold = self.nodes[node as usize].fold.clone();
        match update {
            Some(update) => self.rules.apply(update, fold, length),
            None => fold,
        }
    }

    fn build(&mut self, items: &[R::Value]) -> u32 {
        if items.len() <= 1 {
            return self.add_leaf(items.first().cloned().unwrap_or_else(|| self.rules.identity()));
        }
        let (left, right) = items.split_at(items.len() / 2);
        let (left, right) = (self.build(left), self.build(right));
        self.add_fork(left, right)
    }

    fn add_leaf(&mut self, item: R::Value) -> u32 {
        self.add_node(Node { fold: item, halves: [self.nodes.len() as u32; 2], waiting: None })
    }

    #[inline]
    fn add_fork(&mut self, left: u32, right: u32) -> u32 {
        let [left_fold, right_fold] =
            [left, right].map(|half| self.nodes[half as usize].fold.clone());
        let fold = self.rules.combine(left_fold, right_fold);
        self.add_node(Node { fold, halves: [left, right], waiting: None })
    }

    #[inline]
    fn add_node(&mut self, node: Node<R::Value, R::Update>) -> u32 {
        self.nodes.push(node);
        (self.nodes.len() - 1).try_into().expect("the tree is too large")
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::ranges::caught_up;
    use std::fmt::{self, Debug};

    /// The items of each version, oldest first: `{Version(2): [5, 1], Version(4): [5, 7]}`.
    impl<R: Rules> Debug for PersistentTree<R>
    where
        R::Value: Debug,
    {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            // A version is a node that has all the items. A tree of none has one leaf.
            let (mut lengths, mut versions) = (Vec::new(), f.debug_map());
            for (node, Node { halves, .. }) in (0..).zip(&self.nodes) {
                let [left, right] = halves.map(|half| half as usize);
                let length = if left == right { 1 } else { lengths[left] + lengths[right] };
                if length >= self.length {
                    versions.entry(&Version(node), &&self.items_below(node)[..self.length]);
                }
                lengths.push(length);
            }
            versions.finish()
        }
    }

    impl<R: Rules> PersistentTree<R> {
        fn items_below(&self, node: u32) -> Vec<R::Value> {
            let Node { fold, halves, waiting } = &self.nodes[node as usize];
            if halves[0] == halves[1] {
                return vec![fold.clone()];
            }
            let items = halves.iter().flat_map(|&half| self.items_below(half));
            items.map(|item| caught_up(&self.rules, waiting, item)).collect()
        }
    }
}
