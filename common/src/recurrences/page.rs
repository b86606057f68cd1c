//! The values of some neighbouring keys. An array of `Option`s would be twice as large for most
//! types, which a dense recurrence cannot spare.

use std::mem::MaybeUninit;

/// How many slots a page has: one for each bit of its mask.
pub(super) const PAGE: usize = u64::BITS as usize;

pub(super) struct Page<V> {
    /// A slot's bit is set just if its value is initialised.
    filled: u64,
    values: [MaybeUninit<V>; PAGE],
}

impl<V> Page<V> {
    /// An empty page. It may be built on the stack, where it must not widen a recurrence's frame.
    #[inline(never)]
    pub fn new() -> Box<Self> {
        Box::new(Self { filled: 0, values: std::array::from_fn(|_| MaybeUninit::uninit()) })
    }

    #[inline]
    pub fn get(&self, slot: usize) -> Option<&V> {
        let is_filled = self.filled >> slot & 1 == 1;
        // SAFETY: the bit is set.
        is_filled.then(|| unsafe { self.values[slot].assume_init_ref() })
    }

    /// Stores a value, and gives the one that the slot had.
    #[inline]
    pub fn replace(&mut self, slot: usize, value: V) -> Option<V> {
        let old = self.take(slot);
        self.values[slot].write(value);
        self.filled |= 1 << slot;
        old
    }

    #[inline]
    fn take(&mut self, slot: usize) -> Option<V> {
        self.get(slot)?;
        self.filled ^= 1 << slot;
        // SAFETY: the bit was set, and is clear now, so the value is not read again.
        Some(unsafe { self.values[slot].assume_init_read() })
    }
}

impl<V> Drop for Page<V> {
    fn drop(&mut self) {
        for slot in 0..PAGE {
            self.take(slot);
        }
    }
}
