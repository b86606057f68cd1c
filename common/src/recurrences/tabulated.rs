//! The table of a bottom-up recurrence.
//!
//! No call that may stay out of line gets a reference to a table. That lets the compiler keep its fields in
//! registers while it is filled, which makes a simple recurrence twice as fast.

use super::keys::outside;
use super::Layout;
use std::mem::take;
use std::ops::Index;

/// What [`tabulate`](super::tabulate) gives. `table[key]` borrows a value.
pub struct Tabulated<L, V> {
    layout: L,
    /// In the domain's order, up to the last that is computed.
    values: Vec<V>,
    /// How many values have been forgotten, which is the place of the first that is kept.
    forgotten: u64,
    /// How many of those still stand at the start of `values`.
    stale: usize,
}

/// What [`tabulate_rolling`](super::tabulate_rolling) gives: a table that has only its last layers.
pub type Rolling<L, V> = Tabulated<L, V>;

impl<L: Layout, V> Tabulated<L, V> {
    /// An empty table, which never outgrows the capacity of `values`.
    pub(super) fn new(layout: L, values: Vec<V>) -> Self {
        Self { layout, values, forgotten: 0, stale: 0 }
    }

    #[inline]
    pub(super) fn push(&mut self, value: V) {
        // This spares the call that would grow the vector.
        assert!(self.values.len() < self.values.capacity());
        self.values.push(value);
    }

    /// Forgets the oldest values, and makes room for as many.
    #[inline]
    pub(super) fn forget(&mut self, count: usize) {
        self.forgotten += count as u64;
        self.stale += count;
        if self.values.capacity() - self.values.len() < count {
            self.values = without_first(take(&mut self.stale), take(&mut self.values));
        }
    }

    /// The value at a key. O(1).
    #[inline]
    #[track_caller]
    pub fn at(&self, key: L::Key) -> V
    where
        V: Clone,
    {
        self[key].clone()
    }

    /// The value at a key, if it has been computed and is not forgotten.
    #[inline]
    #[track_caller]
    pub fn get(&self, key: L::Key) -> Option<V>
    where
        V: Clone,
    {
        self.value_at(self.place_of(key)).cloned()
    }

    #[inline]
    #[track_caller]
    fn place_of(&self, key: L::Key) -> u64 {
        match self.layout.place(key) {
            Some(place) => place,
            None => {
                let copy = self.layout;
                outside(&copy, key)
            }
        }
    }

    #[inline]
    fn value_at(&self, place: u64) -> Option<&V> {
        self.values().get(usize::try_from(place.wrapping_sub(self.forgotten)).ok()?)
    }

    /// The values that it has, in the domain's order.
    #[inline]
    pub fn values(&self) -> &[V] {
        &self.values[self.stale..]
    }

    /// Those values with their keys.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (L::Key, &V)> {
        let indices = self.values().iter().enumerate();
        indices.map(|(index, value)| (self.layout.key_at(self.forgotten + index as u64), value))
    }

    /// How many values it has.
    pub fn len(&self) -> usize {
        self.values().len()
    }

    /// Whether it has no value.
    pub fn is_empty(&self) -> bool {
        self.values().is_empty()
    }
}

impl<L: Layout, V> Index<L::Key> for Tabulated<L, V> {
    type Output = V;

    #[inline]
    #[track_caller]
    fn index(&self, key: L::Key) -> &V {
        let place = self.place_of(key);
        match self.value_at(place) {
            Some(value) => value,
            None => missing(self.layout, place, self.forgotten + self.values().len() as u64),
        }
    }
}

#[cold]
fn without_first<V>(count: usize, mut values: Vec<V>) -> Vec<V> {
    values.drain(..count);
    values
}

#[cold]
#[track_caller]
fn missing(layout: impl Layout, place: u64, computed: u64) -> ! {
    let key = layout.key_at(place);
    assert!(place >= computed, "the key {key:?} is forgotten; keep more layers");
    let current = layout.key_at(computed);
    panic!(
        "the key {key:?} is not computed yet at {current:?}; \
         put `.rev()` after a field that looks ahead, or use `memoise`"
    )
}
