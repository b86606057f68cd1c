//! A balanced tree whose leaves are a sequence's items. Tested against a `Vec`, with a fold and
//! updates whose order matters.
//!
//! Neither half of a branch is over three times as long as the other, which rotations restore.

use crate::any_range::{within, AnyRange};
use crate::ranges::{Closures, Rules};
use std::ops::Range;

const MOST_IMBALANCE: u32 = 3;
/// A tree of 2^30 items would have one more.
const MOST_NODES: usize = (1 << 31) - 2;

/// A `LazyTree` whose items can also be inserted, removed and reversed. Making one takes O(n), and
/// the rest O(log n). Its closures must cope with all that a `LazyTree`'s must, and with ranges in
/// reverse.
///
/// # Panics
/// On an index or a range that a `Vec` of this length would refuse, or on 2^30 items or more.
///
/// ```
/// let add = |one, other| one + other;
/// let raise = |amount, sum, length| sum + amount * length;
/// let mut items = common::ordered::Sequence::new([1, 2, 3], 0, add, raise, add);
/// items.insert(0, 7);
/// items.reverse(..3);
/// items.update(2.., 10);
/// assert_eq!((items.to_vec(), items.fold(1..3)), (vec![2, 1, 17, 13], 18));
/// ```
#[doc(alias = "ImplicitTreap", alias = "Treap")]
#[derive(Clone)]
pub struct Sequence<R: Rules> {
    nodes: Vec<Node<R::Value, R::Update>>,
    unused: Vec<u32>,
    root: Option<u32>,
    rules: R,
}

#[derive(Clone)]
struct Node<T, U> {
    /// 1 for a leaf, which has no halves.
    length: u32,
    halves: [u32; 2],
    /// From left to right, and from right to left.
    folds: [T; 2],
    /// What its halves have not had yet.
    waiting: Option<U>,
    is_to_reverse: bool,
}

impl<T: Clone, U: Clone, Combine, Apply, Compose> Sequence<Closures<T, U, Combine, Apply, Compose>>
where
    Combine: Fn(T, T) -> T,
    Apply: Fn(U, T, usize) -> T,
    Compose: Fn(U, U) -> U,
{
    /// A sequence of the items, with the closures of `LazyTree::new`.
    pub fn new(
        items: impl IntoIterator<Item = T>,
        identity: T,
        combine: Combine,
        apply: Apply,
        compose: Compose,
    ) -> Self {
        let rules = Closures::new(identity, combine, apply, compose);
        let mut sequence = Self { nodes: Vec::new(), unused: Vec::new(), root: None, rules };
        sequence.root = sequence.build(&Vec::from_iter(items));
        sequence
    }
}

impl<R: Rules> Sequence<R> {
    /// How many items there are.
    pub fn len(&self) -> usize {
        self.root.map_or(0, |root| self.node(root).length as usize)
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.root.is_none()
    }

    /// One item.
    #[track_caller]
    pub fn get(&mut self, index: usize) -> R::Value {
        self.fold(index..=index)
    }

    /// All the items. O(n log n).
    pub fn to_vec(&mut self) -> Vec<R::Value> {
        (0..self.len()).map(|index| self.get(index)).collect()
    }

    /// Puts an item before the one at this index, or last.
    #[track_caller]
    pub fn insert(&mut self, index: usize, item: R::Value) {
        let (index, new) = (within(..index, self.len()).end as u32, self.leaf(item));
        self.root = match self.root {
            None => Some(new),
            Some(root) => self.replace_leaf(root, index, &mut |sequence, old, offset| {
                Some(sequence.branch(if offset == 0 { [new, old] } else { [old, new] }))
            }),
        };
    }

    /// Takes an item out.
    #[track_caller]
    pub fn remove(&mut self, index: usize) -> R::Value {
        let (index, mut item) =
            (within(index..=index, self.len()).start as u32, self.rules.identity());
        self.root = self.root.and_then(|root| {
            self.replace_leaf(root, index, &mut |sequence, old, _| {
                item = sequence.node(old).folds[0].clone();
                sequence.unused.push(old);
                None
            })
        });
        item
    }

    /// The items of a range, combined from left to right.
    #[track_caller]
    pub fn fold(&mut self, range: impl AnyRange<usize>) -> R::Value {
        let (range, mut folded) = (within(range, self.len()), self.rules.identity());
        if let Some(root) = self.root.filter(|_| !range.is_empty()) {
            self.visit::<false>(root, range, &mut |sequence, part| {
                folded =
                    sequence.rules.combine(folded.clone(), sequence.node(part).folds[0].clone());
            });
        }
        folded
    }

    /// Changes every item of a range.
    #[track_caller]
    pub fn update(&mut self, range: impl AnyRange<usize>, update: R::Update) {
        let range = within(range, self.len());
        if let Some(root) = self.root.filter(|_| !range.is_empty()) {
            self.visit::<true>(root, range, &mut |sequence, part| {
                sequence.apply(part, update.clone())
            });
        }
    }

    /// Reverses a range.
    #[track_caller]
    pub fn reverse(&mut self, range: impl AnyRange<usize>) {
        let range = within(range, self.len());
        let [front, after] = self.split(self.root, range.end as u32);
        let [before, middle] = self.split(front, range.start as u32);
        if let Some(middle) = middle {
            self.flip(middle);
        }
        let front = self.concatenate([before, middle]);
        self.root = self.concatenate([front, after]);
    }

    fn node(&self, at: u32) -> &Node<R::Value, R::Update> {
        &self.nodes[at as usize]
    }

    fn build(&mut self, items: &[R::Value]) -> Option<u32> {
        if items.len() < 2 {
            return items.first().map(|item| self.leaf(item.clone()));
        }
        let (left, right) = items.split_at(items.len() / 2);
        let halves = [self.build(left)?, self.build(right)?];
        Some(self.branch(halves))
    }

    fn leaf(&mut self, item: R::Value) -> u32 {
        let folds = [item.clone(), item];
        self.store(Node { length: 1, halves: [0; 2], folds, waiting: None, is_to_reverse: false })
    }

    #[inline]
    fn branch(&mut self, halves: [u32; 2]) -> u32 {
        self.store(self.joined(halves))
    }

    #[inline]
    fn joined(&self, halves: [u32; 2]) -> Node<R::Value, R::Update> {
        let (left, right) = (self.node(halves[0]), self.node(halves[1]));
        let forward = self.rules.combine(left.folds[0].clone(), right.folds[0].clone());
        let backward = self.rules.combine(right.folds[1].clone(), left.folds[1].clone());
        let length = left.length + right.length;
        Node { length, halves, folds: [forward, backward], waiting: None, is_to_reverse: false }
    }

    #[inline]
    fn store(&mut self, node: Node<R::Value, R::Update>) -> u32 {
        if let Some(at) = self.unused.pop() {
            self.nodes[at as usize] = node;
            return at;
        }
        self.nodes.push(node);
        assert!(self.nodes.len() <= MOST_NODES, "there must be fewer than 2^30 items");
        self.nodes.len() as u32 - 1
    }

    #[inline]
    fn apply(&mut self, at: u32, update: R::Update) {
        let node = &mut self.nodes[at as usize];
        for fold in &mut node.folds {
            *fold = self.rules.apply(update.clone(), fold.clone(), node.length as usize);
        }
        if node.length > 1 {
            self.rules.defer(&mut node.waiting, update);
        }
    }

    #[inline]
    fn flip(&mut self, at: u32) {
        let node = &mut self.nodes[at as usize];
        node.folds.swap(0, 1);
        node.halves.swap(0, 1);
        node.is_to_reverse ^= true;
    }

    /// A branch's halves, brought up to date.
    #[inline]
    fn open(&mut self, at: u32) -> [u32; 2] {
        let node = &mut self.nodes[at as usize];
        let (halves, waiting) = (node.halves, node.waiting.take());
        if std::mem::take(&mut node.is_to_reverse) {
            halves.into_iter().for_each(|half| self.flip(half));
        }
        if let Some(update) = waiting {
            halves.into_iter().for_each(|half| self.apply(half, update.clone()));
        }
        halves
    }

    /// Opens a branch, and frees its node.
    #[inline]
    fn open_and_free(&mut self, at: u32) -> [u32; 2] {
        self.unused.push(at);
        self.open(at)
    }

    /// Calls `handle` on the nodes that make up a range, which is not empty.
    fn visit<const CHANGES: bool>(
        &mut self,
        at: u32,
        range: Range<usize>,
        handle: &mut impl FnMut(&mut Self, u32),
    ) {
        if range.len() == self.node(at).length as usize {
            return handle(self, at);
        }
        let halves = self.open(at);
        let middle = self.node(halves[0]).length as usize;
        if range.start < middle {
            self.visit::<CHANGES>(halves[0], range.start..range.end.min(middle), handle);
        }
        if range.end > middle {
            self.visit::<CHANGES>(
                halves[1],
                range.start.saturating_sub(middle)..range.end - middle,
                handle,
            );
        }
        if CHANGES {
            self.nodes[at as usize] = self.joined(halves);
        }
    }

    /// The tree with one leaf replaced. `replace` gets the leaf, and 1 if the index is just past it.
    fn replace_leaf(
        &mut self,
        at: u32,
        index: u32,
        replace: &mut impl FnMut(&mut Self, u32, u32) -> Option<u32>,
    ) -> Option<u32> {
        if self.node(at).length == 1 {
            return replace(self, at, index);
        }
        let [left, right] = self.open_and_free(at);
        let halves = match index.checked_sub(self.node(left).length) {
            None => [self.replace_leaf(left, index, replace), Some(right)],
            Some(index) => [Some(left), self.replace_leaf(right, index, replace)],
        };
        self.concatenate(halves)
    }

    /// The first so many items, and the rest.
    fn split(&mut self, tree: Option<u32>, count: u32) -> [Option<u32>; 2] {
        let Some(at) = tree.filter(|_| count > 0) else { return [None, tree] };
        if count == self.node(at).length {
            return [tree, None];
        }
        let [left, right] = self.open_and_free(at);
        if let Some(count) = count.checked_sub(self.node(left).length) {
            let [front, back] = self.split(Some(right), count);
            return [self.concatenate([Some(left), front]), back];
        }
        let [front, back] = self.split(Some(left), count);
        [front, self.concatenate([back, Some(right)])]
    }

    #[inline]
    fn concatenate(&mut self, trees: [Option<u32>; 2]) -> Option<u32> {
        match trees {
            [Some(left), Some(right)] => Some(self.balanced([left, right])),
            [left, right] => left.or(right),
        }
    }

    /// One balanced tree of two.
    fn balanced(&mut self, trees: [u32; 2]) -> u32 {
        let lengths = trees.map(|tree| self.node(tree).length);
        let heavy = usize::from(lengths[1] > lengths[0]);
        if lengths[heavy] <= MOST_IMBALANCE * lengths[1 - heavy] {
            return self.branch(trees);
        }
        // Below, each pair is named from the heavy tree's side, and turned round if that is the right.
        let turned = |[near, far]: [u32; 2]| if heavy == 0 { [near, far] } else { [far, near] };
        let (light, [outer, inner]) = (trees[1 - heavy], turned(self.open_and_free(trees[heavy])));
        if self.node(inner).length + lengths[1 - heavy] <= MOST_IMBALANCE * self.node(outer).length
        {
            let rest = self.balanced(turned([inner, light]));
            return self.branch(turned([outer, rest]));
        }
        let [near, far] = turned(self.open_and_free(inner));
        let halves = [self.balanced(turned([outer, near])), self.balanced(turned([far, light]))];
        self.balanced(turned(halves))
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::ranges::caught_up;
    use std::fmt::{self, Debug};

    /// The items: `[5, 1, 4]`.
    impl<R: Rules> Debug for Sequence<R>
    where
        R::Value: Debug,
    {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            self.root.map_or(Vec::new(), |root| self.items_below(root, false)).fmt(f)
        }
    }

    impl<R: Rules> Sequence<R> {
        fn items_below(&self, at: u32, is_reversed: bool) -> Vec<R::Value> {
            let Node { length, halves: [left, right], folds, waiting, is_to_reverse } =
                self.node(at);
            if *length == 1 {
                return vec![folds[0].clone()];
            }
            let halves = if is_reversed { [*right, *left] } else { [*left, *right] };
            let items = halves
                .into_iter()
                .flat_map(|half| self.items_below(half, is_reversed ^ is_to_reverse));
            items.map(|item| caught_up(&self.rules, waiting, item)).collect()
        }
    }
}
