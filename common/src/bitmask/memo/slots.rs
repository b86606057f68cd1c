//! An array of optional values at one extra bit each. This is the library's only `unsafe`.
//!
//! **Invariant:** `values[index]` is initialised just if bit `index` of `filled` is set.
//!
//! Unlike a `Vec<Option<T>>`, it pads no value, and touches no memory until that is used.

use std::mem::{needs_drop, MaybeUninit};

const WORD: usize = u64::BITS as usize;

pub(super) struct Slots<T> {
    values: Vec<MaybeUninit<T>>,
    filled: Vec<u64>,
}

impl<T> Slots<T> {
    pub fn new(capacity: usize) -> Self {
        let mut values = Vec::with_capacity(capacity);
        // SAFETY: there is room, and a `MaybeUninit` needs no value.
        unsafe { values.set_len(capacity) };
        Self { values, filled: vec![0; capacity.div_ceil(WORD)] }
    }

    pub fn capacity(&self) -> usize {
        self.values.len()
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<&T> {
        let is_filled = self.filled[index / WORD] >> (index % WORD) & 1 == 1;
        // SAFETY: by the invariant. A bit is set only for an index that is in bounds.
        is_filled.then(|| unsafe { self.values.get_unchecked(index).assume_init_ref() })
    }

    /// Fills a slot. A value that is there already is leaked.
    #[inline]
    pub fn put(&mut self, index: usize, value: T) {
        self.values[index].write(value);
        self.filled[index / WORD] |= 1 << (index % WORD);
    }

    /// Empties every slot, giving each value with its index.
    pub fn drain(&mut self, mut take: impl FnMut(usize, T)) {
        for (word, bits) in self.filled.iter_mut().enumerate() {
            while *bits != 0 {
                let index = word * WORD + bits.trailing_zeros() as usize;
                *bits &= *bits - 1;
                // SAFETY: the bit was set, and is cleared before the value moves out.
                take(index, unsafe { self.values[index].assume_init_read() });
            }
        }
    }
}

impl<T> Drop for Slots<T> {
    fn drop(&mut self) {
        if needs_drop::<T>() {
            self.drain(|_, value| drop(value));
        }
    }
}
