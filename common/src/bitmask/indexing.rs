//! A set indexes a vector, a slice or an array by its mask: `table[set][city]`.

use super::BitSet;
use std::ops::{Index, IndexMut};

impl<T> Index<BitSet> for [T] {
    type Output = T;

    fn index(&self, set: BitSet) -> &T {
        &self[set.bits()]
    }
}

impl<T> IndexMut<BitSet> for [T] {
    fn index_mut(&mut self, set: BitSet) -> &mut T {
        &mut self[set.bits()]
    }
}

impl<T> Index<BitSet> for Vec<T> {
    type Output = T;

    fn index(&self, set: BitSet) -> &T {
        &self[set.bits()]
    }
}

impl<T> IndexMut<BitSet> for Vec<T> {
    fn index_mut(&mut self, set: BitSet) -> &mut T {
        &mut self[set.bits()]
    }
}
