//! Values under keys, in memory that follows how many there are.
//!
//! A key's value goes on its page, which is quick to reach. But a page is opened only while the keys
//! so far can pay for it, and a key with no page is hashed. So neighbouring keys soon have pages,
//! spread ones never do, and no key commits the table to more than its own share.

use super::page::{Page, PAGE};
use crate::hashing::FastMap;
use std::hash::Hash;
use std::mem::size_of;

/// How many pages a shelf has room for.
const SHELF: usize = 512;
/// The pages and shelves may take so many times the room of all the keys and values.
const ROOM_FACTOR: usize = 4;
/// Hashed keys, or places for shelves, count as few while there is one for so many keys.
const FEW: usize = 8;
/// The slot of a key that can have no page.
pub(super) const NO_SLOT: usize = usize::MAX;

type Shelf<V> = [Option<Box<Page<V>>>; SHELF];

pub(crate) struct Table<K: Storage, V> {
    shelves: Vec<Option<Box<Shelf<V>>>>,
    /// What the shelves and their pages take.
    bytes: usize,
    /// A key stays here when its page is opened. If it is in both, the page has the newer value.
    hashed: FastMap<K::Id, V>,
    len: usize,
}

/// How keys are stored: `u64` for those that are numbered from 0.
pub trait Storage {
    /// A key as the table holds it.
    type Id: Clone + Hash + Eq;
    /// Its place among the pages, or `usize::MAX` if it has none.
    fn slot(id: &Self::Id) -> usize;
    /// The key at a place among the pages, if keys have places.
    #[cfg(feature = "views")]
    #[doc(hidden)]
    fn id_at(_slot: usize) -> Option<Self::Id> {
        None
    }
}

impl Storage for u64 {
    type Id = u64;

    #[cfg(feature = "views")]
    #[inline]
    fn id_at(slot: usize) -> Option<u64> {
        Some(slot as u64)
    }

    #[inline]
    fn slot(id: &u64) -> usize {
        usize::try_from(*id).unwrap_or(NO_SLOT)
    }
}

impl<K: Storage, V> Table<K, V> {
    pub fn new() -> Self {
        Self { shelves: Vec::new(), bytes: 0, hashed: FastMap::default(), len: 0 }
    }

    /// How many keys have a value, as long as none has been given a second.
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn get(&self, id: &K::Id) -> Option<&V> {
        self.get_paged(K::slot(id)).or_else(|| self.get_hashed(id))
    }

    #[inline]
    pub fn get_paged(&self, slot: usize) -> Option<&V> {
        let shelf = self.shelves.get(slot / PAGE / SHELF)?.as_ref()?;
        shelf[slot / PAGE % SHELF].as_ref()?.get(slot % PAGE)
    }

    #[inline]
    pub fn get_hashed(&self, id: &K::Id) -> Option<&V> {
        self.hashed.get(id)
    }

    /// Stores a value, in place of any that the key has.
    #[inline]
    pub fn insert(&mut self, id: K::Id, value: V) {
        if self.store(id, value).is_none() {
            self.len += 1;
            if self.len.is_power_of_two() && self.hashed.len() * FEW <= self.len {
                self.move_hashed_keys();
            }
        }
    }

    #[inline]
    fn store(&mut self, id: K::Id, value: V) -> Option<V> {
        let slot = K::slot(&id);
        if let Some(Some(shelf)) = self.shelves.get_mut(slot / PAGE / SHELF) {
            if let Some(page) = &mut shelf[slot / PAGE % SHELF] {
                return page.replace(slot % PAGE, value);
            }
        }
        self.store_with_no_page(id, value)
    }

    #[inline(never)]
    fn store_with_no_page(&mut self, id: K::Id, value: V) -> Option<V> {
        let slot = K::slot(&id);
        let place = slot / PAGE / SHELF;
        let at_most = self.bytes + size_of::<Shelf<V>>() + size_of::<Page<V>>();
        let can_pay = at_most / ROOM_FACTOR <= self.len * size_of::<(K::Id, V)>();
        if slot == NO_SLOT || place >= self.len / FEW || !can_pay {
            return self.hashed.insert(id, value);
        }
        self.shelves.resize_with(self.shelves.len().max(place + 1), || None);
        let shelf = self.shelves[place].get_or_insert_with(|| {
            self.bytes += size_of::<Shelf<V>>();
            Box::new(std::array::from_fn(|_| None))
        });
        self.bytes += size_of::<Page<V>>();
        shelf[slot / PAGE % SHELF].insert(Page::new()).replace(slot % PAGE, value)
    }

    /// A dense recurrence's first keys come before it can pay for pages. While any is hashed, each
    /// new key must be looked for there too.
    #[cold]
    fn move_hashed_keys(&mut self) {
        for (id, value) in std::mem::take(&mut self.hashed) {
            if self.get_paged(K::slot(&id)).is_none() {
                self.store(id, value);
            }
        }
    }
}

#[cfg(feature = "views")]
impl<K: Storage, V> Table<K, V> {
    /// Every key and its value, in no set order.
    pub fn entries(&self) -> Vec<(K::Id, &V)> {
        let hashed = self.hashed.iter().filter(|(id, _)| self.get_paged(K::slot(id)).is_none());
        let mut entries = Vec::from_iter(hashed.map(|(id, value)| (id.clone(), value)));
        for shelf in (0..self.shelves.len()).filter(|&shelf| self.shelves[shelf].is_some()) {
            for slot in shelf * SHELF * PAGE..(shelf + 1) * SHELF * PAGE {
                entries.extend(K::id_at(slot).zip(self.get_paged(slot)));
            }
        }
        entries
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Random;
    use std::collections::HashMap;

    #[test]
    fn the_newest_value_wins_wherever_a_key_is_kept() {
        let (mut table, mut model) = (Table::<u64, _>::new(), HashMap::new());
        let mut random = Random::with_seed(1);
        for step in 0..60_000 {
            let key = random.below(30_000);
            assert_eq!(table.get(&key), model.get(&key));
            table.insert(key, step);
            model.insert(key, step);
        }
        assert!(table.bytes > 0);
    }

    #[test]
    fn neighbouring_keys_do_not_give_spread_ones_a_page_each() {
        let mut table = Table::<u64, u64>::new();
        for key in 0..50_000 {
            table.insert(key, key);
        }
        assert!(table.hashed.is_empty());
        for key in (50_000..8_000_000).step_by(797) {
            table.insert(key, key);
        }
        let pages = table.shelves.iter().flatten().flat_map(|shelf| shelf.iter().flatten()).count();
        assert!(
            pages * size_of::<Page<u64>>() <= ROOM_FACTOR * table.len() * size_of::<(u64, u64)>()
        );
    }

    #[test]
    fn neighbouring_keys_get_pages_far_from_the_start_too() {
        let mut table = Table::<u64, u64>::new();
        for key in 100_000_000..100_300_000 {
            table.insert(key, key);
        }
        assert!(table.hashed.is_empty() && table.bytes < 9 * table.len());
    }
}
