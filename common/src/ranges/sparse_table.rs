//! The sparse table. Tested against folding each range.

use crate::any_range::{half_open, AnyRange};

/// The fold of any range of an array, by an operation to which overlap makes no difference: `min`,
/// `max`, `gcd`, `&` or `|`. O(n log n) memory.
///
/// ```
/// # use common::ranges::*;
/// assert_eq!(SparseTable::new(vec![5, 2, 7, 9], i32::min).fold(2..4), Some(7));
/// ```
#[doc(alias = "RMQ")]
#[derive(Clone)]
pub struct SparseTable<T, F> {
    /// `levels[k][start]` is the fold of 2^k items.
    levels: Vec<Vec<T>>,
    combine: F,
}

impl<T: Copy, F: Fn(T, T) -> T> SparseTable<T, F> {
    /// For these items. O(n log n).
    pub fn new(items: Vec<T>, combine: F) -> Self {
        let (count, mut levels) = (items.len(), vec![items]);
        for level in 0..count.checked_ilog2().unwrap_or(0) as usize {
            let halves = levels[level].iter().zip(&levels[level][1 << level..]);
            levels.push(halves.map(|(&first, &second)| combine(first, second)).collect());
        }
        Self { levels, combine }
    }

    /// The same for the items of an array or an iterator.
    pub fn of(items: impl IntoIterator<Item = T>, combine: F) -> Self {
        Self::new(Vec::from_iter(items), combine)
    }

    /// How many items there are. O(1).
    pub fn len(&self) -> usize {
        self.levels[0].len()
    }

    /// Whether there are none. O(1).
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
        let folds = &self.levels[level];
        Some((self.combine)(folds[range.start], folds[range.end - (1 << level)]))
    }
}
