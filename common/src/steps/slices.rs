//! Questions about the items of a slice. Tested against counting them one by one.

use std::borrow::Borrow;
use std::collections::BTreeMap;

/// How often each item stands there, least item first. O(n log n).
#[doc(alias = "counter", alias = "frequencies")]
pub fn counts<T: Ord + Clone>(items: &[T]) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item.clone()).or_insert(0) += 1;
    }
    counts
}

/// Each run of equal neighbours, as its item and its length. O(n).
#[doc(alias = "rle", alias = "run_length_encoding")]
pub fn runs<T: PartialEq + Clone>(items: &[T]) -> Vec<(T, usize)> {
    let mut runs: Vec<(T, usize)> = Vec::new();
    for item in items {
        match runs.last_mut() {
            Some((last, length)) if last == item => *length += 1,
            _ => runs.push((item.clone(), 1)),
        }
    }
    runs
}

/// The indices in the order that sorts their items. Equal items keep their order. O(n log n).
///
/// # Panics
/// If two items cannot be compared, as with NaN.
#[doc(alias = "sorted_indices")]
pub fn argsort<T: PartialOrd>(items: &[T]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..items.len());
    order.sort_by(|&one, &other| items[one].partial_cmp(&items[other]).expect("an item is NaN"));
    order
}

/// In sorted items, the first index whose item is at least `value`, or else the length. That is how
/// many are less. The value may be borrowed or not. O(log n).
#[doc(alias = "bisect_left")]
pub fn lower_bound<T: PartialOrd>(sorted: &[T], value: impl Borrow<T>) -> usize {
    sorted.partition_point(|item| item < value.borrow())
}

/// In sorted items, the first index whose item is greater than `value`, or else the length. O(log n).
#[doc(alias = "bisect_right")]
pub fn upper_bound<T: PartialOrd>(sorted: &[T], value: impl Borrow<T>) -> usize {
    sorted.partition_point(|item| item <= value.borrow())
}
