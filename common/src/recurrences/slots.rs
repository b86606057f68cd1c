//! An array of optional values at one extra bit each.
//!
//! **Invariant:** `values[index]` is initialised just if bit `index` of `filled` is set.
//!
//! Unlike a `Vec<Option<T>>`, it pads no value, and touches no memory until that is used.

use std::mem::{needs_drop, MaybeUninit};

const WORD: usize = u64::BITS as usize;

pub(super) struct Slots<T> {
    values: Box<[MaybeUninit<T>]>,
    filled: Vec<u64>,
}

impl<T> Slots<T> {
    pub fn new(capacity: usize) -> Self {
        let mut values = Vec::with_capacity(capacity);
        // SAFETY: there is room, and a `MaybeUninit` needs no value.
        unsafe { values.set_len(capacity) };
        Self { values: values.into_boxed_slice(), filled: vec![0; capacity.div_ceil(WORD)] }
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<&T> {
        let is_filled = self.filled.get(index / WORD)? >> (index % WORD) & 1 == 1;
        // SAFETY: by the invariant. A bit is set only for an index that is in bounds.
        is_filled.then(|| unsafe { self.values.get_unchecked(index).assume_init_ref() })
    }

    /// Fills a slot, and tells whether it was empty.
    #[inline]
    pub fn put(&mut self, index: usize, value: T) -> bool {
        let was_empty = self.get(index).is_none();
        if was_empty {
            self.values[index].write(value);
            self.filled[index / WORD] |= 1 << (index % WORD);
        } else {
            // SAFETY: by the invariant.
            unsafe { *self.values[index].assume_init_mut() = value };
        }
        was_empty
    }
}

impl<T> Drop for Slots<T> {
    fn drop(&mut self) {
        if !needs_drop::<T>() {
            return;
        }
        for (word, bits) in self.filled.iter_mut().enumerate() {
            while *bits != 0 {
                let index = word * WORD + bits.trailing_zeros() as usize;
                *bits &= *bits - 1;
                // SAFETY: the bit was set, and is cleared before the value is dropped.
                unsafe { self.values[index].assume_init_drop() };
            }
        }
    }
}
