//! Values under keys, in memory that follows how many there are.
//!
//! A key's value goes on its page, which is quick to reach. But a page is opened only while the keys
//! so far can pay for it, and a key with no page is hashed. So neighbouring keys soon have pages,
//! spread ones never do, and no key commits the table to more than its own share.

use super::page::{Page, PAGE};
use crate::hashing::FastMap;
use std::hash::Hash;
use std::mem::size_of;

/// The pages and their list may take so many times the room of all the keys and values.
const ROOM_FACTOR: usize = 4;
/// Hashed keys are moved to pages once they are as few as one in so many.
const STRAGGLERS: usize = 8;
/// The slot of a key that can have no page.
pub(super) const NO_SLOT: usize = usize::MAX;

pub(crate) struct Table<K: Stored, V> {
    pages: Vec<Option<Box<Page<V>>>>,
    open_pages: usize,
    /// A key stays here when its page is opened. If it is in both, the page has the newer value.
    hashed: FastMap<K::Id, V>,
    len: usize,
}

/// How keys are stored.
pub trait Stored {
    /// A key as the table holds it.
    type Id: Clone + Hash + Eq;
    /// Its place among the pages, or `usize::MAX` if it has none.
    fn slot(id: &Self::Id) -> usize;
}

/// Keys that have been numbered from 0.
pub struct Packed;

impl Stored for Packed {
    type Id = u64;

    #[inline]
    fn slot(id: &u64) -> usize {
        usize::try_from(*id).unwrap_or(NO_SLOT)
    }
}

impl<K: Stored, V> Table<K, V> {
    #[track_caller]
    pub fn new(slots: Option<u128>) -> Self {
        assert!(
            slots <= Some(1 << u64::BITS),
            "a domain may have up to 2^64 keys; for more, use the function that ends in `_any`"
        );
        Self { pages: Vec::new(), open_pages: 0, hashed: FastMap::default(), len: 0 }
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
        self.pages.get(slot / PAGE)?.as_ref()?.get(slot % PAGE)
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
            if self.len.is_power_of_two() && self.hashed.len() * STRAGGLERS <= self.len {
                self.move_hashed_keys();
            }
        }
    }

    #[inline]
    fn store(&mut self, id: K::Id, value: V) -> Option<V> {
        let slot = K::slot(&id);
        match self.pages.get_mut(slot / PAGE) {
            Some(Some(page)) => page.replace(slot % PAGE, value),
            _ => self.store_with_no_page(id, value),
        }
    }

    #[inline(never)]
    fn store_with_no_page(&mut self, id: K::Id, value: V) -> Option<V> {
        let slot = K::slot(&id);
        let listed = self.pages.len().max(slot / PAGE + 1);
        let bytes = listed * size_of::<usize>() + (self.open_pages + 1) * size_of::<Page<V>>();
        if slot == NO_SLOT || bytes / ROOM_FACTOR > self.len * size_of::<(K::Id, V)>() {
            return self.hashed.insert(id, value);
        }
        self.pages.resize_with(listed, || None);
        self.open_pages += 1;
        self.pages[slot / PAGE].insert(Page::new()).replace(slot % PAGE, value)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Random;
    use std::collections::HashMap;

    #[test]
    fn the_newest_value_wins_wherever_a_key_is_kept() {
        let (mut table, mut model) = (Table::<Packed, _>::new(None), HashMap::new());
        let mut random = Random::with_seed(1);
        for step in 0..60_000 {
            let key = random.below(30_000);
            assert_eq!(table.get(&key), model.get(&key));
            table.insert(key, step);
            model.insert(key, step);
        }
        assert!(table.open_pages > 0);
    }

    #[test]
    fn neighbouring_keys_do_not_give_spread_ones_a_page_each() {
        let mut table = Table::<Packed, u64>::new(Some(8_000_000));
        for key in 0..50_000 {
            table.insert(key, key);
        }
        assert!(table.hashed.is_empty());
        for key in (50_000..8_000_000).step_by(797) {
            table.insert(key, key);
        }
        let page_bytes = table.open_pages * size_of::<Page<u64>>();
        assert!(page_bytes <= ROOM_FACTOR * table.len() * size_of::<(u64, u64)>());
    }
}
