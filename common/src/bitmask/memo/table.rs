//! Values under packed keys, in a hash table while they are few and in a flat table after.

use super::slots::Slots;
use std::mem::{replace, size_of};

/// A flat table up to this many bytes is used from the start.
const SMALL_BYTES: u128 = 64 << 10;
/// A flat table is faster, so it is taken once it is at most so many times the hash table's size.
/// One that is a large part of a judge's memory must be nearer to paying for itself.
const AFFORDABLE_BYTES: u128 = 128 << 20;
const AFFORDABLE_FACTOR: u128 = 8;
const LARGE_FACTOR: u128 = 3;
const FIRST_CAPACITY: usize = 256;
/// How full the hash table may get, in eighths.
const MOST_EIGHTHS: usize = 5;
/// 2^64 over the golden ratio.
const MULTIPLIER: u128 = 0x9E37_79B9_7F4A_7C15;

pub(super) struct Table<V> {
    form: Form<V>,
    states: u128,
    len: usize,
}

enum Form<V> {
    /// A key is the index of its slot.
    Flat(Slots<V>),
    /// Linear probing, over a power of two of slots.
    Hashed(Slots<(u64, V)>),
}

impl<V> Table<V> {
    /// For keys below `states`.
    pub fn new(states: u128) -> Self {
        let form = if Self::flat_bytes(states) <= SMALL_BYTES {
            Form::Flat(Slots::new(states as usize))
        } else {
            Form::Hashed(Slots::new(FIRST_CAPACITY))
        };
        Self { form, states, len: 0 }
    }

    fn flat_bytes(states: u128) -> u128 {
        states * size_of::<V>() as u128 + states / 8
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.states);
    }

    /// The slot that holds a key, until the next insertion.
    #[inline]
    pub fn find(&self, key: u64) -> Option<usize> {
        match &self.form {
            Form::Flat(slots) => slots.get(key as usize).map(|_| key as usize),
            Form::Hashed(slots) => probe(slots, key).ok(),
        }
    }

    #[inline]
    pub fn value(&self, slot: usize) -> &V {
        let value = match &self.form {
            Form::Flat(slots) => slots.get(slot),
            Form::Hashed(slots) => slots.get(slot).map(|(_, value)| value),
        };
        value.expect("the slot was just found")
    }

    /// Gives the key's slot. If the key has a value by now, that one stays.
    #[inline]
    pub fn insert(&mut self, key: u64, value: V) -> usize {
        if matches!(&self.form, Form::Hashed(slots) if 8 * self.len >= MOST_EIGHTHS * slots.capacity())
        {
            self.grow();
        }
        let slot = match &mut self.form {
            Form::Flat(slots) if slots.get(key as usize).is_some() => return key as usize,
            Form::Flat(slots) => {
                slots.put(key as usize, value);
                key as usize
            }
            Form::Hashed(slots) => match probe(slots, key) {
                Ok(taken) => return taken,
                Err(free) => {
                    slots.put(free, (key, value));
                    free
                }
            },
        };
        self.len += 1;
        slot
    }

    #[cold]
    fn grow(&mut self) {
        let Form::Hashed(old) = &mut self.form else { return };
        let (mut old, flat_bytes) = (replace(old, Slots::new(0)), Self::flat_bytes(self.states));
        let hashed_bytes = (2 * old.capacity() * size_of::<(u64, V)>()) as u128;
        let factor = if flat_bytes <= AFFORDABLE_BYTES { AFFORDABLE_FACTOR } else { LARGE_FACTOR };
        if flat_bytes <= factor * hashed_bytes {
            let mut new = Slots::new(self.states as usize);
            old.drain(|_, (key, value)| new.put(key as usize, value));
            self.form = Form::Flat(new);
        } else {
            let mut new = Slots::new(2 * old.capacity());
            old.drain(|_, entry| {
                let (Ok(slot) | Err(slot)) = probe(&new, entry.0);
                new.put(slot, entry);
            });
            self.form = Form::Hashed(new);
        }
    }
}

/// The slot that has the key, or else the free one where it belongs.
#[inline]
fn probe<V>(slots: &Slots<(u64, V)>, key: u64) -> Result<usize, usize> {
    // Both halves of the product, so that every bit of the key counts.
    let product = u128::from(key) * MULTIPLIER;
    let hash = ((product >> 64) as u64 ^ product as u64).wrapping_mul(MULTIPLIER as u64);
    // Its top bits keep the entries' order when the table doubles, which is kind to the cache.
    let mut slot = (hash >> (u64::BITS - slots.capacity().trailing_zeros())) as usize;
    while let Some((other, _)) = slots.get(slot) {
        if *other == key {
            return Ok(slot);
        }
        slot = (slot + 1) & (slots.capacity() - 1);
    }
    Err(slot)
}
