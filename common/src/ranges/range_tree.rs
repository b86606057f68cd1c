//! The tree behind sums, minima and maxima under additions and assignments. Tested against a slice.
//!
//! Its leaves are blocks of items, which keeps it small enough for the cache. An operation opens the blocks at
//! the two ends of its range, goes through their items, and takes the nodes between them whole.

use super::ready_made::{Change, Summary};
use super::segment_tree::{for_each_covering, search_backward, search_forward};
use crate::any_range::{within, AnyRange};
use std::ops::Range;

const BLOCK_LEVEL: u32 = 4;
const BLOCK: usize = 1 << BLOCK_LEVEL;
/// The walks of a segment tree number the nodes as if there were so many leaves.
const LEAVES: usize = 1 << (usize::BITS - 2);

/// The type behind [`SumTree`](super::SumTree), [`MinTree`](super::MinTree) and
/// [`MaxTree`](super::MaxTree). Making one takes O(n), and the rest O(log n).
///
/// # Panics
/// On a range that a slice of this length would refuse.
#[derive(Clone)]
pub struct RangeTree<S: Summary> {
    /// They have not had the changes that wait above them.
    items: Vec<S>,
    /// `levels[k][i]` stands for the `i`th run of 2^k blocks. A run that is cut short has no node.
    levels: Vec<Vec<Node<S>>>,
}

#[derive(Clone)]
struct Node<S: Summary> {
    summary: S,
    /// The change that it has had, and what lies below it has not.
    waiting: Option<Change<S::Item>>,
}

impl<S: Summary> Node<S> {
    fn new(summary: S) -> Self {
        Self { summary, waiting: None }
    }

    fn above(halves: &[Self]) -> Self {
        Self::new(halves[0].summary.clone().joined(halves[1].summary.clone()))
    }

    #[inline]
    fn change(&mut self, change: Change<S::Item>, level: usize) {
        self.summary = self.summary.clone().changed(change.clone(), BLOCK << level);
        self.waiting = Some(match self.waiting.take() {
            Some(earlier) => earlier.then(change),
            None => change,
        });
    }
}

impl<S: Summary> RangeTree<S> {
    /// A tree of the items.
    pub fn new(items: impl IntoIterator<Item = S::Item>) -> Self {
        let items = Vec::from_iter(items.into_iter().map(S::of_item));
        let mut nodes = Vec::from_iter(items.chunks_exact(BLOCK).flat_map(joined).map(Node::new));
        let mut levels = Vec::new();
        while !nodes.is_empty() {
            let above = nodes.chunks_exact(2).map(Node::above).collect();
            levels.push(nodes);
            nodes = above;
        }
        Self { items, levels }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// One item.
    #[track_caller]
    pub fn get(&mut self, index: usize) -> S::Item {
        self.open(within(index..=index, self.len()).start);
        self.items[index].clone().only_item()
    }

    /// Replaces one item.
    #[track_caller]
    pub fn set(&mut self, index: usize, item: S::Item) {
        self.open(within(index..=index, self.len()).start);
        self.items[index] = S::of_item(item);
        for level in 0..self.levels.len() {
            self.refresh(level, (index / BLOCK) >> level);
        }
    }

    /// Adds to every item of a range.
    #[track_caller]
    pub fn add(&mut self, range: impl AnyRange<usize>, amount: S::Item) {
        self.change(within(range, self.len()), Change::Add(amount));
    }

    /// Replaces every item of a range.
    #[track_caller]
    pub fn assign(&mut self, range: impl AnyRange<usize>, item: S::Item) {
        self.change(within(range, self.len()), Change::Assign(item));
    }

    /// The sum, minimum or maximum of a range.
    #[track_caller]
    pub fn fold(&mut self, range: impl AnyRange<usize>) -> S::Answer {
        let [head, blocks, tail] = self.open_ends(&within(range, self.len()));
        let mut folded = joined(&self.items[head]);
        for_each_covering(blocks, LEAVES, |node| {
            let (level, index) = place_of(node);
            folded = both(folded.take(), Some(self.levels[level][index].summary.clone()));
        });
        S::answer(both(folded, joined(&self.items[tail])))
    }

    /// The largest `end` for which `fold(start..end)` passes a test which holds and then fails.
    #[track_caller]
    pub fn furthest_end(
        &mut self,
        start: usize,
        mut holds: impl FnMut(S::Answer) -> bool,
    ) -> usize {
        let (range, mut folded) = (within(start.., self.len()), None);
        self.open(start);
        search_forward(range, LEAVES, |node| {
            let longer = both(folded.clone(), self.enter(node));
            holds(S::answer(longer.clone())).then(|| folded = longer).is_some()
        })
    }

    /// The least `start` for which `fold(start..end)` passes a test which holds and then fails.
    #[track_caller]
    pub fn furthest_start(
        &mut self,
        end: usize,
        mut holds: impl FnMut(S::Answer) -> bool,
    ) -> usize {
        let mut folded = None;
        self.open(within(..end, self.len()).end);
        search_backward(end, LEAVES, |node| {
            let longer = both(self.enter(node), folded.clone());
            holds(S::answer(longer.clone())).then(|| folded = longer).is_some()
        })
    }

    /// The summary of a node of the tree whose leaves are single items. A search may then go on below it.
    fn enter(&mut self, node: usize) -> Option<S> {
        let (height, index) = place_of(node);
        let Some(level) = height.checked_sub(BLOCK_LEVEL as usize) else {
            return joined(&self.items[index << height..(index + 1) << height]);
        };
        self.push_down(level, index);
        Some(self.levels[level][index].summary.clone())
    }

    fn change(&mut self, range: Range<usize>, change: Change<S::Item>) {
        let [head, blocks, tail] = self.open_ends(&range);
        change_each(&mut self.items[head], &change);
        change_each(&mut self.items[tail], &change);
        for_each_covering(blocks, LEAVES, |node| {
            let (level, index) = place_of(node);
            self.levels[level][index].change(change.clone(), level);
        });
        // The two ends go up together, as an old sum with a new one might overflow.
        for level in 0..self.levels.len() {
            self.refresh(level, (range.start / BLOCK) >> level);
            self.refresh(level, (range.end / BLOCK) >> level);
        }
    }

    /// Opens a range's ends. It gives the items in the first block, the blocks between, and the items in the last.
    #[inline]
    fn open_ends(&mut self, range: &Range<usize>) -> [Range<usize>; 3] {
        self.open(range.start);
        self.open(range.end);
        let blocks = range.start / BLOCK + 1..range.end / BLOCK;
        let head_end = range.end.min(blocks.start * BLOCK);
        let tail_start = head_end.max(blocks.end * BLOCK);
        [range.start..head_end, blocks, tail_start..range.end]
    }

    /// Leaves no change waiting above the block of a position.
    fn open(&mut self, position: usize) {
        for level in (0..self.levels.len()).rev() {
            self.push_down(level, (position / BLOCK) >> level);
        }
    }

    #[inline]
    fn push_down(&mut self, level: usize, index: usize) {
        let node = self.levels[level].get_mut(index);
        let Some(change) = node.and_then(|node| node.waiting.take()) else { return };
        if level == 0 {
            return change_each(&mut self.items[index * BLOCK..][..BLOCK], &change);
        }
        for half in &mut self.levels[level - 1][2 * index..][..2] {
            half.change(change.clone(), level - 1);
        }
    }

    /// Makes an opened node again from what lies below it, if there is such a node.
    #[inline]
    fn refresh(&mut self, level: usize, index: usize) {
        if index >= self.levels[level].len() {
            return;
        }
        self.levels[level][index] = match level {
            0 => Node::new(joined(&self.items[index * BLOCK..][..BLOCK]).unwrap()),
            _ => Node::above(&self.levels[level - 1][2 * index..]),
        };
    }
}

impl<S: Summary> FromIterator<S::Item> for RangeTree<S> {
    fn from_iter<I: IntoIterator<Item = S::Item>>(items: I) -> Self {
        Self::new(items)
    }
}

/// A numbered node's height above the leaves, and its index among the nodes of that height.
#[inline]
fn place_of(node: usize) -> (usize, usize) {
    ((LEAVES.ilog2() - node.ilog2()) as usize, node - (1 << node.ilog2()))
}

fn joined<S: Summary>(items: &[S]) -> Option<S> {
    items.iter().cloned().reduce(S::joined)
}

fn both<S: Summary>(left: Option<S>, right: Option<S>) -> Option<S> {
    match (left, right) {
        (Some(left), Some(right)) => Some(left.joined(right)),
        (left, right) => left.or(right),
    }
}

fn change_each<S: Summary>(items: &mut [S], change: &Change<S::Item>) {
    for item in items {
        *item = item.clone().changed(change.clone(), 1);
    }
}
