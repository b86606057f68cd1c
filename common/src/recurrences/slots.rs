//! An array of optional values at one extra bit each.
//!
//! **Invariant:** `filled` has a bit for each of `values`, which is set just if that is initialised.
//!
//! Unlike a `Vec<Option<T>>`, it pads no value, and touches no memory until that is used.

use std::mem::{needs_drop, MaybeUninit};

const WORD: usize = u64::BITS as usize;

pub(super) struct Slots<T> {
    values: Box<[MaybeUninit<T>]>,
    filled: Vec<u64>,
    len: usize,
}

impl<T> Slots<T> {
    pub fn new(capacity: usize) -> Self {
        let mut values = Vec::with_capacity(capacity);
        // SAFETY: there is room, and a `MaybeUninit` needs no value.
        unsafe { values.set_len(capacity) };
        Self { values: values.into_boxed_slice(), filled: vec![0; capacity.div_ceil(WORD)], len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn has_slot(&self, index: usize) -> bool {
        index < self.values.len()
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<&T> {
        let slot = self.values.get(index)?;
        // SAFETY: the slot exists, so its bit does.
        let word = unsafe { self.filled.get_unchecked(index / WORD) };
        // SAFETY: by the invariant.
        (word >> (index % WORD) & 1 == 1).then(|| unsafe { slot.assume_init_ref() })
    }

    /// The value, or else a write to its empty slot, so that the system maps the page now. A page
    /// fault on the way back from a deep recursion makes the processor mispredict every later return.
    #[inline]
    pub fn get_or_touch(&mut self, index: usize) -> Option<&T> {
        if self.get(index).is_none() {
            self.values[index] = MaybeUninit::zeroed();
            return None;
        }
        self.get(index)
    }

    /// Stores a value, in place of any that the slot has.
    #[inline]
    pub fn put(&mut self, index: usize, value: T) {
        if self.get(index).is_none() {
            self.values[index].write(value);
            self.filled[index / WORD] |= 1 << (index % WORD);
            self.len += 1;
        } else {
            // SAFETY: by the invariant.
            unsafe { *self.values[index].assume_init_mut() = value };
        }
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
