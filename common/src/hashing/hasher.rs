//! A hash of two multiplications. Tested for even spread on the keys that defeat fixed hashes.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

/// The secrets of one map. Drawing them takes O(1).
#[derive(Clone, Debug)]
pub struct FastState(FastHasher);

impl Default for FastState {
    fn default() -> Self {
        let random = RandomState::new();
        Self(FastHasher { hash: random.hash_one(0), secret: random.hash_one(1) | 1 })
    }
}

impl BuildHasher for FastState {
    type Hasher = FastHasher;

    #[inline]
    fn build_hasher(&self) -> FastHasher {
        self.0
    }
}

/// One key's hash in the making, at O(1) for each eight bytes.
#[derive(Clone, Copy, Debug)]
pub struct FastHasher {
    hash: u64,
    secret: u64,
}

impl FastHasher {
    /// Both halves of a product, so that each bit of the word reaches each bit of the result.
    #[inline]
    fn mixed(&self, word: u64) -> u64 {
        let product = u128::from(word) * u128::from(self.secret);
        (product >> u64::BITS) as u64 ^ product as u64
    }
}

impl Hasher for FastHasher {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.hash = self.mixed(self.hash ^ word);
    }

    #[inline]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    /// The last bytes get a leading 1, which tells them from the same with zeros before them.
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let words = bytes.chunks_exact(8);
        let rest = words.remainder().iter().fold(1, |word, &byte| word << 8 | u64::from(byte));
        for word in words.flat_map(TryInto::try_into) {
            self.write_u64(u64::from_le_bytes(word));
        }
        self.write_u64(rest);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.mixed(self.hash)
    }
}
