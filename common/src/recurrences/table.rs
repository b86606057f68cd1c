//! Values under keys: in a hash table while they are few, and in a flat table once that pays.

use super::slots::Slots;
use super::Keys;
use crate::chance::{FastMap, FastSet};
use std::mem::size_of;

/// A flat table up to this many bytes is used from the start. Only its bit for each slot is cleared.
const SMALL_BYTES: u128 = 128 << 10;
/// A flat table is several times as fast, so it is taken once it is at most so many times as large
/// as the hash table is about to become.
const LARGE_FACTOR: u128 = 2;
/// It is taken much sooner if it is a small part of a judge's memory, or if the keys so far would
/// fill the pages that they lie on, as those of a dense recurrence do.
const EARLY_FACTOR: u128 = 48;
const AFFORDABLE_BYTES: u128 = 96 << 20;
const MOST_EARLY_BYTES: u128 = 1 << 30;
const PAGE_BYTES: usize = 4096;
/// Keys lie close together if their pages are at most so many times the hash table.
const CLOSE_FACTOR: u128 = 3;

pub(crate) struct Table<K: Keys, V> {
    form: Form<K::Id, V>,
    len: usize,
    /// How many slots a flat table needs.
    slots: Option<u128>,
}

enum Form<Id, V> {
    Flat(Slots<V>),
    Hashed(FastMap<Id, V>),
}

impl<K: Keys, V> Table<K, V> {
    #[track_caller]
    pub fn new(keys: &K) -> Self {
        let slots = keys.slots();
        assert!(
            slots <= Some(1 << u64::BITS),
            "a domain may have up to 2^64 keys; for more, use the function that ends in `_any`"
        );
        let form = match slots {
            Some(slots) if flat_bytes::<V>(slots) <= SMALL_BYTES => {
                Form::Flat(Slots::new(slots as usize))
            }
            _ => Form::Hashed(FastMap::default()),
        };
        Self { form, len: 0, slots }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn get(&self, id: &K::Id) -> Option<&V> {
        match &self.form {
            Form::Flat(slots) => slots.get(K::slot(id)),
            Form::Hashed(map) => map.get(id),
        }
    }

    /// Stores a value, in place of any that the key has.
    #[inline]
    pub fn insert(&mut self, id: K::Id, value: V) {
        if matches!(&self.form, Form::Hashed(map) if map.len() == map.capacity()) {
            self.flatten_if_it_pays();
        }
        let is_new = match &mut self.form {
            Form::Flat(slots) => slots.put(K::slot(&id), value),
            Form::Hashed(map) => map.insert(id, value).is_none(),
        };
        self.len += usize::from(is_new);
    }

    #[cold]
    fn flatten_if_it_pays(&mut self) {
        let (Form::Hashed(map), Some(slots)) = (&mut self.form, self.slots) else { return };
        let flat_bytes = flat_bytes::<V>(slots);
        let hashed_bytes = (2 * map.capacity() * size_of::<(K::Id, V)>()) as u128;
        let lie_close = || {
            let pages = map.keys().map(|id| K::slot(id) * size_of::<V>() / PAGE_BYTES);
            (FastSet::from_iter(pages).len() * PAGE_BYTES) as u128 <= CLOSE_FACTOR * hashed_bytes
        };
        let pays = flat_bytes <= LARGE_FACTOR * hashed_bytes
            || flat_bytes <= MOST_EARLY_BYTES.min(EARLY_FACTOR * hashed_bytes)
                && (flat_bytes <= AFFORDABLE_BYTES || lie_close());
        if pays {
            let mut flat = Slots::new(slots as usize);
            for (id, value) in map.drain() {
                flat.put(K::slot(&id), value);
            }
            self.form = Form::Flat(flat);
        }
    }
}

fn flat_bytes<V>(slots: u128) -> u128 {
    slots * size_of::<V>() as u128 + slots / 8
}
