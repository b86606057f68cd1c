//! The wavelet matrix. Tested against sorting each range.

use crate::any_range::{within, AnyRange};
use std::ops::{Bound, Range};

const WORD: usize = u32::BITS as usize;

/// Order statistics of any range of an array that does not change. Making one takes O(n log n), and
/// the rest O(log n).
///
/// # Panics
/// On a range of positions that the array would refuse, or on 2^32 items or more.
#[doc(alias = "WaveletTree")]
#[derive(Clone)]
pub struct WaveletMatrix<T> {
    /// The distinct items, in order. The levels hold each item's index here.
    values: Vec<T>,
    /// A level for each bit of an index into `values`, highest first.
    levels: Vec<Level>,
    length: usize,
}

/// One bit of every item. For the next level, the items without it go first, each side in order.
#[derive(Clone)]
struct Level {
    /// Some bits, and how many ones come before them.
    words: Vec<(u32, u32)>,
    zeros: usize,
}

impl Level {
    /// Where the items of a range go that lack the bit, and those that have it.
    #[inline]
    fn split(&self, range: Range<usize>) -> [Range<usize>; 2] {
        let ones_before = |position: usize| {
            let (bits, earlier) = self.words[position / WORD];
            (earlier + (bits & ((1 << (position % WORD)) - 1)).count_ones()) as usize
        };
        let (start, end) = (ones_before(range.start), ones_before(range.end));
        [range.start - start..range.end - end, self.zeros + start..self.zeros + end]
    }
}

impl<T: Ord + Clone> WaveletMatrix<T> {
    /// A matrix of the items.
    pub fn new(items: &[T]) -> Self {
        Self::with_weights::<(), ()>(items, vec![(); items.len()]).0
    }

    /// Builds the matrix, and for each level a collection of the items' weights in their order below it.
    pub(super) fn with_weights<W: Clone, Sums: FromIterator<W>>(
        items: &[T],
        weights: Vec<W>,
    ) -> (Self, Vec<Sums>) {
        assert!(u32::try_from(items.len()).is_ok(), "there must be fewer than 2^32 items");
        let mut sorted = Vec::from_iter(items.iter().cloned().zip(0_u32..));
        sorted.sort_unstable_by(|one, other| one.0.cmp(&other.0));
        let (mut values, mut row) =
            (Vec::new(), Vec::from_iter(weights.into_iter().map(|it| (0, it))));
        for (item, position) in sorted {
            if values.last() != Some(&item) {
                values.push(item);
            }
            row[position as usize].0 = values.len() as u32 - 1;
        }
        let (mut levels, mut sums, mut next_row) = (Vec::new(), Vec::new(), row.clone());
        // There are bits enough for the count of values too, which is an end of a range of them.
        for bit in (0..usize::BITS - values.len().leading_zeros()).rev() {
            let zeros = row.iter().filter(|entry| entry.0 >> bit & 1 == 0).count();
            let (mut words, mut ones) = (Vec::new(), 0);
            for start in (0..=row.len()).step_by(WORD) {
                let mut word = (0, ones as u32);
                for (offset, entry) in row[start..].iter().take(WORD).enumerate() {
                    let own = entry.0 >> bit & 1;
                    word.0 |= own << offset;
                    next_row[if own == 1 { zeros + ones } else { start + offset - ones }] =
                        entry.clone();
                    ones += own as usize;
                }
                words.push(word);
            }
            std::mem::swap(&mut row, &mut next_row);
            sums.push(row.iter().map(|entry| entry.1.clone()).collect());
            levels.push(Level { words, zeros });
        }
        (Self { values, levels, length: items.len() }, sums)
    }

    /// The item that would be at index `k` if the range were sorted.
    #[track_caller]
    pub fn kth(&self, positions: impl AnyRange<usize>, mut k: usize) -> Option<&T> {
        let (mut range, mut index) = (within(positions, self.length), 0);
        if k >= range.len() {
            return None;
        }
        for level in &self.levels {
            let halves = level.split(range);
            let side = usize::from(k >= halves[0].len());
            k -= side * halves[0].len();
            (range, index) = (halves[side].clone(), 2 * index + side);
        }
        self.values.get(index)
    }

    /// How many items at these positions lie in a range of values: none if that runs backward.
    #[track_caller]
    pub fn count(&self, positions: impl AnyRange<usize>, values: impl AnyRange<T>) -> usize {
        let (positions, indices) =
            (within(positions, self.length), indices_in(&self.values, values));
        let below =
            |index| self.below(positions.clone(), index).map(|(_, part)| part.len()).sum::<usize>();
        below(indices.end) - below(indices.start)
    }

    pub(super) fn values(&self) -> &[T] {
        &self.values
    }

    /// Where the item at a position stands below each level.
    pub(super) fn places_by_level(&self, mut position: usize) -> impl Iterator<Item = usize> + '_ {
        self.levels.iter().map(move |level| {
            let halves = level.split(position..position + 1);
            position = halves[halves[1].len()].start;
            position
        })
    }

    /// For each level, where the items go that it shows to be below the value with this index.
    #[inline]
    pub(super) fn below(
        &self,
        mut range: Range<usize>,
        index: usize,
    ) -> impl Iterator<Item = (usize, Range<usize>)> + '_ {
        self.levels.iter().enumerate().map(move |(depth, level)| {
            let (halves, side) =
                (level.split(range.clone()), index >> (self.levels.len() - 1 - depth) & 1);
            range = halves[side].clone();
            (depth, side * halves[0].start..side * halves[0].end)
        })
    }
}

impl<T: Ord + Clone> FromIterator<T> for WaveletMatrix<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::new(&Vec::from_iter(items))
    }
}

/// The indices of the sorted items that lie in a range of values.
pub(crate) fn indices_in<T: Ord>(sorted: &[T], values: impl AnyRange<T>) -> Range<usize> {
    let start = match values.start_bound() {
        Bound::Included(first) => sorted.partition_point(|item| item < first),
        Bound::Excluded(before) => sorted.partition_point(|item| item <= before),
        Bound::Unbounded => 0,
    };
    let end = match values.end_bound() {
        Bound::Included(last) => sorted.partition_point(|item| item <= last),
        Bound::Excluded(end) => sorted.partition_point(|item| item < end),
        Bound::Unbounded => sorted.len(),
    };
    start..end.max(start)
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use std::fmt::{self, Debug};

    /// The items: `[5, 1, 4]`.
    impl<T: Ord + Clone + Debug> Debug for WaveletMatrix<T> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.debug_list().entries(self.items()).finish()
        }
    }

    impl<T: Ord + Clone> WaveletMatrix<T> {
        pub(in crate::ranges) fn items(&self) -> impl Iterator<Item = &T> {
            (0..self.length).filter_map(|position| self.kth(position..=position, 0))
        }

        /// Where each item stands below the first level.
        pub(in crate::ranges) fn first_places(&self) -> impl Iterator<Item = usize> + '_ {
            (0..self.length).filter_map(|position| self.places_by_level(position).next())
        }
    }
}
