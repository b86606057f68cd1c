//! The sparse table. Tested against folding each range.
//!
//! Most of its time goes in filling memory, so only the short folds are kept at every start. The long
//! ones are kept at the starts of blocks, and a short one covers the rest at each end of a range.

use crate::any_range::{half_open, AnyRange};

const BLOCK_LEVEL: usize = 4;
const BLOCK: usize = 1 << BLOCK_LEVEL;

/// The fold of any range of an array, by an operation to which overlap makes no difference: `min`,
/// `max`, `gcd`, `&` or `|`. It keeps about 6 n items.
#[doc(alias = "RMQ")]
#[derive(Clone)]
pub struct SparseTable<T, F> {
    /// `levels[k][start]` is the fold of 2^k items.
    levels: Vec<Vec<T>>,
    /// `blocks[k][first]` is the fold of 2^k blocks.
    blocks: Vec<Vec<T>>,
    combine: F,
}

impl<T: Copy, F: Fn(T, T) -> T> SparseTable<T, F> {
    /// A table of the items of a vector. O(n log n).
    pub fn new(items: Vec<T>, combine: F) -> Self {
        let levels = doubled(items, BLOCK_LEVEL, &combine);
        let whole_blocks = levels.get(BLOCK_LEVEL).into_iter().flatten().step_by(BLOCK);
        Self {
            blocks: doubled(whole_blocks.copied().collect(), usize::MAX, &combine),
            levels,
            combine,
        }
    }

    /// A table of the items of an array or an iterator.
    pub fn of(items: impl IntoIterator<Item = T>, combine: F) -> Self {
        Self::new(Vec::from_iter(items), combine)
    }

    /// How many items there are. O(1).
    pub fn len(&self) -> usize {
        self.levels[0].len()
    }

    /// Whether there are no items. O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The fold of a range, or `None` if it is empty or runs backward. O(1).
    ///
    /// # Panics
    /// If it has items past the end.
    pub fn fold(&self, range: impl AnyRange<usize>) -> Option<T> {
        let range = half_open(&range, self.len());
        let level = range.len().checked_ilog2()? as usize;
        assert!(
            range.end <= self.len(),
            "the range {range:?} runs past the length, {}",
            self.len()
        );
        let ends = |levels: &[Vec<T>], level: usize, start: usize, end: usize| {
            (levels[level][start], levels[level][end - (1 << level)])
        };
        let (mut head, tail) = ends(&self.levels, level.min(BLOCK_LEVEL), range.start, range.end);
        if level > BLOCK_LEVEL {
            let (first, end) = (range.start.div_ceil(BLOCK), range.end / BLOCK);
            let (early, late) = ends(&self.blocks, (end - first).ilog2() as usize, first, end);
            head = (self.combine)(head, (self.combine)(early, late));
        }
        Some((self.combine)(head, tail))
    }
}

/// The folds of 1, 2, 4 and so on items at each start, as far as the top level or the items' end.
fn doubled<T: Copy>(items: Vec<T>, top: usize, combine: impl Fn(T, T) -> T) -> Vec<Vec<T>> {
    let (count, mut levels) = (items.len(), vec![items]);
    for level in 0..top.min(count.checked_ilog2().unwrap_or(0) as usize) {
        let halves = levels[level].iter().zip(&levels[level][1 << level..]);
        levels.push(halves.map(|(&first, &second)| combine(first, second)).collect());
    }
    levels
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use std::fmt::{self, Debug};

    /// The items: `[5, 1, 4]`.
    impl<T: Debug, F> Debug for SparseTable<T, F> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            self.levels[0].fmt(f)
        }
    }
}
