//! Sums over subsets and supersets (the zeta transforms) and their inverses (Möbius's), in place on
//! a table indexed by masks. Each takes O(n 2^n). Tested against the sums as defined.

use std::ops::{Add, Sub};

/// Each entry becomes the sum of the entries of its subsets. O(n 2^n).
///
/// # Panics
/// If the length is not a power of two.
#[doc(alias = "sos", alias = "zeta_transform")]
pub fn sum_over_subsets<T: Copy + Add<Output = T>>(table: &mut [T]) {
    for_each_pair(table, 1, &|without, with| *with = *with + *without);
}

/// The inverse of [`sum_over_subsets`]. O(n 2^n).
///
/// # Panics
/// If the length is not a power of two.
#[doc(alias = "mobius_transform")]
pub fn undo_sum_over_subsets<T: Copy + Sub<Output = T>>(table: &mut [T]) {
    for_each_pair(table, 1, &|without, with| *with = *with - *without);
}

/// Each entry becomes the sum of the entries of its supersets. O(n 2^n).
///
/// # Panics
/// If the length is not a power of two.
#[doc(alias = "superset_zeta_transform")]
pub fn sum_over_supersets<T: Copy + Add<Output = T>>(table: &mut [T]) {
    for_each_pair(table, 1, &|without, with| *without = *without + *with);
}

/// The inverse of [`sum_over_supersets`]. O(n 2^n).
///
/// # Panics
/// If the length is not a power of two.
#[doc(alias = "superset_mobius_transform")]
pub fn undo_sum_over_supersets<T: Copy + Sub<Output = T>>(table: &mut [T]) {
    for_each_pair(table, 1, &|without, with| *without = *without - *with);
}

/// For each member in turn, calls `step` on the entries of every set without it and with it. Each
/// set has `width` entries in a row.
pub(super) fn for_each_pair<T>(table: &mut [T], width: usize, step: &impl Fn(&mut T, &mut T)) {
    assert!((table.len() / width).is_power_of_two(), "a table over sets has 2^n entries");
    // Finishing each half before joining them keeps most of the work in the cache.
    if table.len() > width {
        let (low, high) = table.split_at_mut(table.len() / 2);
        for_each_pair(low, width, step);
        for_each_pair(high, width, step);
        for (without, with) in low.iter_mut().zip(high) {
            step(without, with);
        }
    }
}
