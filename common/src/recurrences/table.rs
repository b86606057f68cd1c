//! Values under keys: in a hash table while they are few, and in a flat table once that pays.

use super::slots::Slots;
use crate::chance::{FastMap, FastSet};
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

pub(crate) struct Table<K: Stored, V> {
    form: Form<K::Id, V>,
    len: usize,
    /// How many slots a flat table needs.
    slots: Option<u128>,
}

enum Form<Id, V> {
    Flat(Slots<V>),
    Hashed(FastMap<Id, V>),
}

/// How keys are stored. It stands apart from `Keys` so that `Memo` brings no domains into a submission.
pub trait Stored {
    /// A key as the table holds it.
    type Id: Clone + Hash + Eq;
    /// Its place in a flat table.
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
        self.get_if_flat(id).or_else(|| self.get_if_hashed(id))
    }

    #[inline(always)]
    pub fn get_if_flat(&self, id: &K::Id) -> Option<&V> {
        let Form::Flat(slots) = &self.form else { return None };
        slots.get(K::slot(id))
    }

    #[inline(always)]
    pub fn get_if_hashed(&self, id: &K::Id) -> Option<&V> {
        let Form::Hashed(map) = &self.form else { return None };
        look_up(map, id)
    }

    /// Stores a value, in place of any that the key has.
    #[inline(always)]
    pub fn insert(&mut self, id: K::Id, value: V) {
        match &mut self.form {
            Form::Flat(slots) => self.len += usize::from(slots.put(K::slot(&id), value)),
            Form::Hashed(_) => self.insert_hashed(id, value),
        }
    }

    #[inline(never)]
    fn insert_hashed(&mut self, id: K::Id, value: V) {
        if matches!(&self.form, Form::Hashed(map) if map.len() == map.capacity()) {
            self.flatten_if_it_pays();
        }
        match &mut self.form {
            Form::Flat(_) => self.insert(id, value),
            Form::Hashed(map) => self.len += usize::from(map.insert(id, value).is_none()),
        }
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

/// This is kept apart so that the flat table's look-up stays small.
#[inline(never)]
fn look_up<'m, Id: Hash + Eq, V>(map: &'m FastMap<Id, V>, id: &Id) -> Option<&'m V> {
    map.get(id)
}

fn flat_bytes<V>(slots: u128) -> u128 {
    slots * size_of::<V>() as u128 + slots / 8
}
