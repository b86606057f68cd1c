//! Bottom-up recurrences. Tested against the same recurrences top-down, and against plain loops.

use super::{Domain, Layout, Rolling, Tabulated};
use std::mem::{needs_drop, size_of};

/// Forgotten values that own no memory may wait to be removed until they fill so many bytes.
const SPARE_BYTES: usize = 1 << 12;
/// So may any, until there is one forgotten layer for so many that are kept.
const KEPT_PER_SPARE: usize = 4;

/// A recurrence that is computed at every key of a [`Domain`], in the domain's order, with the last
/// field changing fastest. Put `.rev()` after a field in which the recurrence looks ahead.
///
/// # Panics
/// If the table does not fit in memory. `at` panics on a key that is outside the domain, or that is
/// not computed yet.
///
/// ```
/// // The longest palindrome among the letters of `word[start..end]`.
/// let (word, n) = (b"character", 9_usize);
/// let longest = common::tabulate(((0..=n).rev(), 0..=n), |longest, (start, end)| -> usize {
///     if end <= start + 1 {
///         end.saturating_sub(start)
///     } else if word[start] == word[end - 1] {
///         longest.at((start + 1, end - 1)) + 2
///     } else {
///         longest.at((start + 1, end)).max(longest.at((start, end - 1)))
///     }
/// });
/// assert_eq!(longest.at((0, n)), 5);
/// ```
#[doc(alias = "bottom_up_dp")]
#[track_caller]
pub fn tabulate<D: Domain, V>(
    domain: D,
    recurrence: impl FnMut(&Tabulated<D::Layout, V>, D::Key) -> V,
) -> Tabulated<D::Layout, V> {
    tabulate_rolling(usize::MAX, domain, recurrence)
}

/// [`tabulate`] that keeps only its last `layers`. A layer is the keys that share their
/// first field, and the one being computed counts: to look one row back, keep 2.
///
/// # Panics
/// If `layers` is 0, or they do not fit in memory. `at` panics on a key that is outside the domain,
/// not computed yet, or forgotten.
///
/// ```
/// # use common::prelude::*;
/// let ways = tabulate_rolling(2, (0..=30, 0..=30), |ways, (row, column)| -> u64 {
///     if row == 0 || column == 0 {
///         return 1;
///     }
///     ways.at((row - 1, column)) + ways.at((row, column - 1))
/// });
/// assert_eq!(ways.at((30, 2)), 496);
/// ```
#[doc(alias = "rolling_dp")]
#[track_caller]
pub fn tabulate_rolling<D: Domain, V>(
    layers: usize,
    domain: D,
    mut recurrence: impl FnMut(&Rolling<D::Layout, V>, D::Key) -> V,
) -> Rolling<D::Layout, V> {
    assert!(layers > 0, "at least one layer must be kept");
    let layout = domain.into_layout();
    let states = layout.states();
    if states == 0 {
        return Tabulated::new(layout, Vec::new());
    }
    let width = usize::try_from(states / layout.layers()).unwrap_or(usize::MAX);
    let values = room_for(layers, width, states);
    assert!(u64::try_from(states).is_ok(), "a domain of {states} keys is too large to go through");
    let mut table = Tabulated::new(layout, values);
    for layer in 0..layout.layers() as u64 {
        if layer >= layers as u64 {
            table.forget(width);
        }
        layout.for_each_in(layer, |key| {
            let value = recurrence(&table, key);
            table.push(value);
        });
    }
    table
}

/// An empty vector that can hold the layers that are kept, and some spare ones. To remove forgotten values
/// moves all the others, and the spare layers make that rare enough to cost O(1) for each key.
#[track_caller]
fn room_for<V>(layers: usize, width: usize, states: u128) -> Vec<V> {
    let small = if needs_drop::<V>() { 0 } else { SPARE_BYTES / size_of::<V>().max(1) / width };
    let spare = small.max(layers / KEPT_PER_SPARE);
    let room = states.min(layers.saturating_add(spare) as u128 * width as u128);
    let mut values = Vec::new();
    let fits = usize::try_from(room).is_ok_and(|room| values.try_reserve_exact(room).is_ok());
    assert!(fits, "a table of {room} values does not fit in memory; use `memoise`");
    values
}
