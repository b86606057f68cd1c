//! Bottom-up recurrences. Tested against the same recurrences top-down, and against plain loops.

use super::{Domain, Keys, Layout};
use std::ops::Index;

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
pub fn tabulate<D: Domain + Clone, V>(
    domain: D,
    mut recurrence: impl FnMut(&Tabulated<D::Layout, V>, D::Key) -> V,
) -> Tabulated<D::Layout, V> {
    let mut table = Tabulated { layout: domain.clone().into_layout(), values: Vec::new() };
    let states = table.layout.states();
    let room = usize::try_from(states).ok().and_then(|it| table.values.try_reserve_exact(it).ok());
    assert!(room.is_some(), "a table of {states} values does not fit in memory; use `memoise`");
    if states > 0 {
        domain.into_layout().for_each_key(|key| {
            let value = recurrence(&table, key);
            table.values.push(value);
        });
    }
    table
}

/// What [`tabulate`] gives. `table[key]` borrows a value.
pub struct Tabulated<L, V> {
    layout: L,
    /// In the domain's order, so a key is computed just if its place is below the length.
    values: Vec<V>,
}

impl<L: Layout, V> Tabulated<L, V> {
    /// The value at a key. O(1).
    #[inline]
    #[track_caller]
    pub fn at(&self, key: L::Key) -> V
    where
        V: Clone,
    {
        self[key].clone()
    }

    /// The value at a key, if it has been computed.
    #[track_caller]
    pub fn get(&self, key: L::Key) -> Option<V>
    where
        V: Clone,
    {
        let place = self.layout.number_of(&key);
        self.values.get(place as usize).cloned()
    }

    /// The values, in the domain's order.
    pub fn values(&self) -> &[V] {
        &self.values
    }

    /// The keys with their values, in the domain's order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (L::Key, &V)> {
        let places = self.values.iter().enumerate();
        places.map(|(place, value)| (self.layout.key_at(place as u64), value))
    }

    /// How many values have been computed.
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Whether no value has been computed.
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    #[cold]
    #[track_caller]
    fn not_computed(&self, key: L::Key) -> ! {
        let current = self.layout.key_at(self.values.len() as u64);
        panic!(
            "the key {key:?} is not computed yet at {current:?}; \
             put `.rev()` after a field that looks ahead, or use `memoise`"
        )
    }
}

impl<L: Layout, V> Index<L::Key> for Tabulated<L, V> {
    type Output = V;

    #[inline]
    #[track_caller]
    fn index(&self, key: L::Key) -> &V {
        let place = self.layout.number_of(&key);
        match self.values.get(place as usize) {
            Some(value) => value,
            None => self.not_computed(key),
        }
    }
}
