//! The Fenwick tree. Tested against adding up a slice.

use super::partial_sums::PartialSums;
use crate::numbers::{from_i128, integer_bits, to_i128, Number};
use crate::AnyRange;

/// Sums of ranges while single items change. Make one with `new` or `collect`, in O(n). Every other
/// operation takes O(log n).
///
/// A build without overflow checks gives every integer sum that fits `T`. With checks, it may panic
/// unless the sum of the items' absolute values fits. With floats, a sum is a difference of two prefix
/// sums, so its error follows the largest items that the tree has ever held: after 1e18, a 1 reads as
/// 0. A `SegmentTree` adds only the range's own items.
///
/// # Panics
/// On an index or a range that a slice of this length would refuse.
///
/// ```
/// let mut sums: common::ranges::Fenwick<i64> = [1, 10, 100].into_iter().collect();
/// sums.add(0, 4);
/// assert_eq!((sums.sum(..=1), sums.longest_prefix(|&sum| sum < 15)), (15, 1));
/// ```
#[doc(alias = "FenwickTree", alias = "BIT", alias = "BinaryIndexedTree")]
#[derive(Clone)]
pub struct Fenwick<T> {
    sums: PartialSums<T>,
    /// The sum of all the items, if they are built-in integers. It shows whether any of `sums` has wrapped.
    total: i128,
}

impl<T: Number> Fenwick<T> {
    /// A tree of `length` zeros.
    pub fn new(length: usize) -> Self {
        Self { sums: PartialSums::new(length), total: 0 }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.sums.0.len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.sums.0.is_empty()
    }

    /// One item.
    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        self.sum(index..=index)
    }

    /// Replaces one item.
    #[track_caller]
    pub fn set(&mut self, index: usize, item: T) {
        let old = self.get(index);
        self.total = self.total.wrapping_sub(wide(&old)).wrapping_add(wide(&item));
        self.sums.change(index, |sum| sum - old.clone() + item.clone());
    }

    /// Adds to one item.
    #[track_caller]
    pub fn add(&mut self, index: usize, amount: T) {
        self.total = self.total.wrapping_add(wide(&amount));
        self.sums.change(index, |sum| sum + amount.clone());
    }

    /// Subtracts from one item, which suits an unsigned type.
    #[track_caller]
    pub fn subtract(&mut self, index: usize, amount: T) {
        self.total = self.total.wrapping_sub(wide(&amount));
        self.sums.change(index, |sum| sum - amount.clone());
    }

    /// The sum of a range.
    #[inline]
    #[track_caller]
    pub fn sum(&self, range: impl AnyRange<usize>) -> T {
        self.sums.sum(range)
    }

    /// The length of the longest prefix whose sum passes a test which holds and then fails. If the
    /// items are counts, `longest_prefix(|&sum| sum <= k)` is where the kth thing is, from 0. With a
    /// negative item such a test may hold again after it has failed, and then any prefix may be given
    /// that passes while the next does not.
    ///
    /// # Panics
    /// If the sum of all the items overflows an integer type. With 128 bits, a build without overflow
    /// checks misses that, and may give a wrong length.
    pub fn longest_prefix(&self, mut holds: impl FnMut(&T) -> bool) -> usize {
        let is_narrow = integer_bits::<T>().is_some_and(|bits| bits < i128::BITS);
        assert!(!is_narrow || from_i128::<T>(self.total).is_some(), "the items' sum overflows");
        let (mut length, mut sum) = (0, T::from_small(0));
        let mut step = self.len().next_power_of_two();
        while step > 0 {
            if let Some(more) = self.sums.0.get(length + step - 1) {
                let longer = sum.clone() + more.clone();
                if holds(&longer) {
                    (length, sum) = (length + step, longer);
                }
            }
            step /= 2;
        }
        length
    }
}

impl<T: Number> FromIterator<T> for Fenwick<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let items = Vec::from_iter(items);
        let total = items.iter().map(wide).fold(0, i128::wrapping_add);
        Self { sums: PartialSums::from_iter(items), total }
    }
}

/// A built-in integer's value, or zero for any other number.
#[inline]
fn wide<T: Number>(item: &T) -> i128 {
    integer_bits::<T>().and_then(|_| to_i128(item.clone())).unwrap_or(0)
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::numbers::is_float;
    use std::fmt::{self, Debug};

    /// The items: `[5, 1, 4]`.
    impl<T: Number + Debug> Debug for Fenwick<T> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            // Floats must be rounded as `get` rounds them, while integers must not overflow as it may.
            if is_float::<T>() {
                return f
                    .debug_list()
                    .entries((0..self.len()).map(|index| self.get(index)))
                    .finish();
            }
            self.sums.items().fmt(f)
        }
    }
}
