//! Values under keys: in a hash table while they are few, and in a flat table once that pays.

use super::slots::Slots;
use crate::chance::{FastMap, FastSet};
use std::borrow::Cow;
use std::hash::Hash;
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

/// One of its two parts holds every value, and the other has no room.
pub(crate) struct Table<K: Stored, V> {
    flat: Slots<V>,
    hashed: FastMap<K::Id, V>,
    /// How many slots a flat table needs.
    slots: Option<u128>,
}

/// How keys are stored. It stands apart from `Keys` so that `Memo` brings no domains into a submission.
pub trait Stored {
    /// A key as the table holds it.
    type Id: Clone + Hash + Eq;
    /// Its place in a flat table, which is past any table's end if it has none.
    fn slot(id: &Self::Id) -> usize;
}

/// Keys that have been numbered from 0.
pub struct Packed;

impl Stored for Packed {
    type Id = u64;

    #[inline]
    fn slot(id: &u64) -> usize {
        *id as usize
    }
}

impl<K: Stored, V> Table<K, V> {
    #[track_caller]
    pub fn new(slots: Option<u128>) -> Self {
        assert!(
            slots <= Some(1 << u64::BITS),
            "a domain may have up to 2^64 keys; for more, use the function that ends in `_any`"
        );
        let small = slots.filter(|&slots| flat_bytes::<V>(slots) <= SMALL_BYTES);
        Self { flat: Slots::new(small.unwrap_or(0) as usize), hashed: FastMap::default(), slots }
    }

    pub fn len(&self) -> usize {
        self.flat.len() + self.hashed.len()
    }

    #[inline]
    pub fn get(&self, id: &K::Id) -> Option<&V> {
        if self.flat.has_slot(K::slot(id)) {
            return self.flat.get(K::slot(id));
        }
        look_up(&self.hashed, Cow::Borrowed(id))
    }

    #[inline(always)]
    pub fn get_if_flat(&self, number: u64) -> Option<&V> {
        self.flat.get(number as usize)
    }

    /// `get`, before a missing value is computed. See [`Slots::get_or_touch`].
    #[inline(always)]
    pub fn get_or_touch(&mut self, id: Cow<K::Id>) -> Option<&V> {
        if self.flat.has_slot(K::slot(&id)) {
            return self.flat.get_or_touch(K::slot(&id));
        }
        look_up(&self.hashed, id)
    }

    /// Stores a value, in place of any that the key has.
    #[inline(always)]
    pub fn insert(&mut self, id: K::Id, value: V) {
        if self.flat.has_slot(K::slot(&id)) {
            self.flat.put(K::slot(&id), value);
        } else {
            self.insert_hashed(id, value);
        }
    }

    #[inline(never)]
    fn insert_hashed(&mut self, id: K::Id, value: V) {
        if self.hashed.len() == self.hashed.capacity() && self.flatten_if_it_pays() {
            self.flat.put(K::slot(&id), value);
        } else {
            self.hashed.insert(id, value);
        }
    }

    #[cold]
    fn flatten_if_it_pays(&mut self) -> bool {
        let (map, Some(slots)) = (&mut self.hashed, self.slots) else { return false };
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
            self.flat = Slots::new(slots as usize);
            for (id, value) in std::mem::take(map) {
                self.flat.put(K::slot(&id), value);
            }
        }
        pays
    }
}

/// This is kept apart, and may own its key, so that the flat table's look-up stays in registers.
#[inline(never)]
fn look_up<'m, Id: Clone + Hash + Eq, V>(map: &'m FastMap<Id, V>, id: Cow<Id>) -> Option<&'m V> {
    map.get(&*id)
}

fn flat_bytes<V>(slots: u128) -> u128 {
    slots * size_of::<V>() as u128 + slots / 8
}
