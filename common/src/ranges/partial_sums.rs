//! The array that a Fenwick tree keeps. Tested through the trees of one and two dimensions that use it.

use crate::any_range::{within, AnyRange};
use crate::numbers::Number;

/// Entry `i` is the sum of the items in `i & (i + 1)..=i`.
#[derive(Clone)]
pub(super) struct PartialSums<T>(pub Vec<T>);

impl<T: Number> PartialSums<T> {
    /// The sums of `length` zeros.
    pub fn new(length: usize) -> Self {
        Self(vec![T::from_small(0); length])
    }

    /// Changes each sum that holds an item.
    #[inline]
    #[track_caller]
    pub fn change(&mut self, mut index: usize, changed: impl Fn(T) -> T) {
        assert!(index < self.0.len(), "the index {index} is past the length, {}", self.0.len());
        while let Some(sum) = self.0.get_mut(index) {
            *sum = changed(sum.clone());
            index |= index + 1;
        }
    }

    /// The sum of a range of items.
    #[inline]
    #[track_caller]
    pub fn sum(&self, range: impl AnyRange<usize>) -> T {
        let range = within(range, self.0.len());
        self.sum_of_first(range.end) - self.sum_of_first(range.start)
    }

    #[inline]
    fn sum_of_first(&self, mut count: usize) -> T {
        let mut sum = T::from_small(0);
        while count > 0 {
            sum = sum + self.0[count - 1].clone();
            count &= count - 1;
        }
        sum
    }
}

impl<T: Number> FromIterator<T> for PartialSums<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut sums = Vec::from_iter(items);
        for index in 0..sums.len() {
            let above = index | (index + 1);
            if above < sums.len() {
                sums[above] = sums[above].clone() + sums[index].clone();
            }
        }
        Self(sums)
    }
}
