//! A sorted list in blocks. Tested against a sorted `Vec`.

use crate::ranges::Fenwick;
use crate::AnyRange;
use std::fmt::{self, Debug};
use std::iter::Flatten;
use std::ops::Bound;
use std::{slice, vec};

/// A block is split in two when it grows to this length.
const FULL_BLOCK: usize = 256;

/// Sorted items, with repeats, that can be found by value or by rank. Make one with `new` or
/// `collect`. A question takes O(log n). A change also moves up to 256 items. Of m changes,
/// about m / 64 at most take O(m / 128), where each item that it was made with counts as a change. It
/// holds fewer than 2^32 items.
#[doc(alias = "MultiSet", alias = "OrderedSet", alias = "OrderStatisticTree")]
#[derive(Clone)]
pub struct Multiset<T> {
    /// None is empty.
    blocks: Vec<Vec<T>>,
    /// The last item of each block.
    lasts: Vec<T>,
    lengths: Fenwick<u32>,
    length: usize,
}

/// A block, and an index in it.
type Place = (usize, usize);

impl<T: Ord + Clone> Multiset<T> {
    /// An empty multiset.
    pub fn new() -> Self {
        Self::from_iter([])
    }

    /// How many items it has, with repeats.
    pub fn len(&self) -> usize {
        self.length
    }

    /// Whether it has no items.
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// The items, least first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.blocks.iter().flatten()
    }

    /// The items whose values are in a range, least first. It has none if the range runs backward.
    pub fn range(&self, values: impl AnyRange<T>) -> impl DoubleEndedIterator<Item = &T> {
        let start = self.first_not(|item| match values.start_bound() {
            Bound::Included(first) => item < first,
            Bound::Excluded(before) => item <= before,
            Bound::Unbounded => false,
        });
        let end = start.max(self.first_not(|item| match values.end_bound() {
            Bound::Included(last) => item <= last,
            Bound::Excluded(end) => item < end,
            Bound::Unbounded => true,
        }));
        (start.0..self.blocks.len().min(end.0 + 1)).flat_map(move |block| {
            let items = &self.blocks[block];
            let from = if block == start.0 { start.1 } else { 0 };
            &items[from..if block == end.0 { end.1 } else { items.len() }]
        })
    }

    /// Takes every item out.
    pub fn clear(&mut self) {
        *self = Self::new();
    }

    /// Adds an item.
    pub fn insert(&mut self, item: T) {
        let Some(last) = self.blocks.len().checked_sub(1) else {
            *self = Self::from_iter([item]);
            return;
        };
        let (mut block, mut index) = self.first_not(|other| *other < item);
        if block > last {
            (block, index) = (last, self.blocks[last].len());
            self.lasts[last] = item.clone();
        }
        self.blocks[block].insert(index, item);
        self.lengths.add(block, 1);
        self.length += 1;
        if self.blocks[block].len() == FULL_BLOCK {
            let upper = self.blocks[block].split_off(FULL_BLOCK / 2);
            self.lasts.insert(block, self.blocks[block][FULL_BLOCK / 2 - 1].clone());
            self.blocks.insert(block + 1, upper);
            self.count_blocks();
        }
    }

    /// Takes out one item that equals this, and tells whether there was one.
    pub fn remove(&mut self, item: &T) -> bool {
        let place = self.first_not(|other| other < item);
        self.at(place) == Some(item) && self.take(place).is_some()
    }

    /// Takes out the least item.
    pub fn pop_first(&mut self) -> Option<T> {
        self.take((0, 0))
    }

    /// Takes out the greatest item.
    pub fn pop_last(&mut self) -> Option<T> {
        let index = self.blocks.last()?.len() - 1;
        self.take((self.blocks.len() - 1, index))
    }

    /// The least item.
    pub fn first(&self) -> Option<&T> {
        self.at((0, 0))
    }

    /// The greatest item.
    pub fn last(&self) -> Option<&T> {
        self.lasts.last()
    }

    /// Whether an item equals this.
    pub fn contains(&self, item: &T) -> bool {
        self.at_least(item) == Some(item)
    }

    /// How many items equal this.
    pub fn count(&self, item: &T) -> usize {
        self.count_at_most(item) - self.count_below(item)
    }

    /// The item with `k` others before it.
    pub fn kth(&self, k: usize) -> Option<&T> {
        let block = self.lengths.longest_prefix(|&before| before as usize <= k);
        self.at((block, k - self.lengths.sum(..block) as usize))
    }

    /// How many items are less than this: its rank.
    pub fn count_below(&self, bound: &T) -> usize {
        self.rank(self.first_not(|item| item < bound))
    }

    /// How many items are no greater than this.
    pub fn count_at_most(&self, bound: &T) -> usize {
        self.rank(self.first_not(|item| item <= bound))
    }

    /// The least item that is no less than this.
    pub fn at_least(&self, bound: &T) -> Option<&T> {
        self.at(self.first_not(|item| item < bound))
    }

    /// The greatest item that is no greater than this.
    pub fn at_most(&self, bound: &T) -> Option<&T> {
        match self.first_not(|item| item <= bound) {
            (block, 0) => self.lasts[..block].last(),
            (block, index) => self.at((block, index - 1)),
        }
    }

    #[inline]
    fn first_not(&self, is_before: impl Fn(&T) -> bool) -> Place {
        let block = self.lasts.partition_point(&is_before);
        (block, self.blocks.get(block).map_or(0, |items| items.partition_point(is_before)))
    }

    fn at(&self, (block, index): Place) -> Option<&T> {
        self.blocks.get(block)?.get(index)
    }

    fn rank(&self, (block, index): Place) -> usize {
        self.lengths.sum(..block) as usize + index
    }

    fn take(&mut self, (block, index): Place) -> Option<T> {
        let item = self.blocks.get_mut(block)?.remove(index);
        self.length -= 1;
        if let Some(last) = self.blocks[block].last() {
            self.lasts[block] = last.clone();
            self.lengths.subtract(block, 1);
        } else {
            self.blocks.remove(block);
            self.lasts.remove(block);
            self.count_blocks();
        }
        Some(item)
    }

    fn count_blocks(&mut self) {
        self.lengths = self.blocks.iter().map(|block| block.len() as u32).collect();
    }
}

impl<T: Ord + Clone> Default for Multiset<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord + Clone> FromIterator<T> for Multiset<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut items = Vec::from_iter(items);
        items.sort_unstable();
        let blocks = Vec::from_iter(items.chunks(FULL_BLOCK / 2).map(<[T]>::to_vec));
        let lasts = blocks.iter().filter_map(|block| block.last().cloned()).collect();
        let mut multiset = Self { blocks, lasts, lengths: Fenwick::new(0), length: items.len() };
        multiset.count_blocks();
        multiset
    }
}

impl<T: Ord + Clone, const N: usize> From<[T; N]> for Multiset<T> {
    fn from(items: [T; N]) -> Self {
        Self::from_iter(items)
    }
}

impl<T: Ord + Clone> Extend<T> for Multiset<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        for item in items {
            self.insert(item);
        }
    }
}

impl<T> IntoIterator for Multiset<T> {
    type Item = T;
    type IntoIter = Flatten<vec::IntoIter<Vec<T>>>;

    fn into_iter(self) -> Self::IntoIter {
        self.blocks.into_iter().flatten()
    }
}

impl<'a, T> IntoIterator for &'a Multiset<T> {
    type Item = &'a T;
    type IntoIter = Flatten<slice::Iter<'a, Vec<T>>>;

    fn into_iter(self) -> Self::IntoIter {
        self.blocks.iter().flatten()
    }
}

impl<T: PartialEq> PartialEq for Multiset<T> {
    fn eq(&self, other: &Self) -> bool {
        self.into_iter().eq(other)
    }
}

impl<T: Eq> Eq for Multiset<T> {}

impl<T: Debug> Debug for Multiset<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}
