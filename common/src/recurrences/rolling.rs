//! Bottom-up recurrences that forget their early layers. Tested against `tabulate`.

use super::{Domain, Keys, Layout};
use std::ops::Index;

/// [`tabulate`](super::tabulate) that keeps only its last `layers`. A layer is the keys that share their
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
pub fn tabulate_rolling<D: Domain + Clone, V>(
    layers: usize,
    domain: D,
    mut recurrence: impl FnMut(&Rolling<D::Layout, V>, D::Key) -> V,
) -> Rolling<D::Layout, V> {
    assert!(layers > 0, "at least one layer must be kept");
    let layout = domain.clone().into_layout();
    let (states, layer_count) = (layout.states(), layout.layers());
    assert!(u64::try_from(states).is_ok(), "a domain of {states} keys is too large to go through");
    let mut table = Rolling { layout, values: Default::default(), forgotten: 0 };
    if states == 0 {
        return table;
    }
    let width = usize::try_from(states / layer_count).unwrap_or(usize::MAX);
    let room = width.saturating_mul(layer_count.min(layers as u128) as usize);
    let fits = table.values.try_reserve_exact(room).is_ok();
    assert!(fits, "{layers} layers of {width} values do not fit in memory; use `memoise`");
    domain.into_layout().for_each_key(|key| {
        if table.values.len() == room {
            table.values.drain(..width);
            table.forgotten += width as u64;
        }
        let value = recurrence(&table, key);
        table.values.push_back(value);
    });
    table
}

/// What [`tabulate_rolling`] gives. `table[key]` borrows a value.
pub struct Rolling<L, V> {
    layout: L,
    /// The values that are kept, in the domain's order.
    values: std::collections::VecDeque<V>,
    forgotten: u64,
}

impl<L: Layout, V> Rolling<L, V> {
    /// The value at a key. O(1).
    #[inline]
    #[track_caller]
    pub fn at(&self, key: L::Key) -> V
    where
        V: Clone,
    {
        self[key].clone()
    }

    /// The keys that are kept, with their values, in the domain's order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (L::Key, &V)> {
        let places = self.values.iter().enumerate();
        places.map(|(place, value)| (self.layout.key_at(self.forgotten + place as u64), value))
    }

    #[cold]
    #[track_caller]
    fn missing(&self, key: L::Key, place: u64) -> ! {
        assert!(place >= self.forgotten, "the key {key:?} is forgotten; keep more layers");
        panic!(
            "the key {key:?} is not computed yet; \
             put `.rev()` after a field that looks ahead, or use `memoise`"
        )
    }
}

impl<L: Layout, V> Index<L::Key> for Rolling<L, V> {
    type Output = V;

    #[inline]
    #[track_caller]
    fn index(&self, key: L::Key) -> &V {
        let place = self.layout.number_of(&key);
        let kept = place.checked_sub(self.forgotten).and_then(|it| usize::try_from(it).ok());
        match kept.and_then(|index| self.values.get(index)) {
            Some(value) => value,
            None => self.missing(key, place),
        }
    }
}
