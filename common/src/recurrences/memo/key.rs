//! What a memo can be keyed on.

use crate::bitmask::BitSet;

/// One part of a key: an integer, a `char`, a `bool` or a [`BitSet`]. A negative number is out of range.
pub trait Field: Copy {
    /// Its place among the field's values, from 0. O(1).
    fn number(self) -> u64;
}

impl Field for BitSet {
    #[inline]
    fn number(self) -> u64 {
        self.bits() as u64
    }
}

macro_rules! fields {
    ($($type:ty)*) => {$(
        impl Field for $type {
            #[inline]
            fn number(self) -> u64 {
                self as u64
            }
        }
    )*};
}
fields!(bool char u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

/// A lone field, an array of `N` fields, or a tuple of up to six.
pub trait Key<const N: usize> {
    /// The number of each field. O(N).
    fn fields(self) -> [u64; N];
}

impl<T: Field> Key<1> for T {
    #[inline]
    fn fields(self) -> [u64; 1] {
        [self.number()]
    }
}

impl<T: Field, const N: usize> Key<N> for [T; N] {
    #[inline]
    fn fields(self) -> [u64; N] {
        self.map(T::number)
    }
}

macro_rules! tuple_keys {
    ($($length:literal: $($field:ident)*;)*) => {$(
        impl<$($field: Field),*> Key<$length> for ($($field,)*) {
            #[inline]
            #[allow(non_snake_case)]
            fn fields(self) -> [u64; $length] {
                let ($($field,)*) = self;
                [$($field.number()),*]
            }
        }
    )*};
}
tuple_keys!(1: A; 2: A B; 3: A B C; 4: A B C D; 5: A B C D E; 6: A B C D E F;);
