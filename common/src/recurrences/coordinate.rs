//! The types that one field of a key may have.

use crate::bitmask::BitSet;
use std::fmt::Debug;

/// A type whose values can be counted off one by one: an integer, `char`, `bool` or `BitSet`.
pub trait Coordinate: Copy + Ord + Debug + Default {
    /// The offset from `lowest`. A value below `lowest` has a larger one than any above.
    fn steps_from(self, lowest: Self) -> u128;
    /// The value `steps` above this one.
    fn stepped(self, steps: u64) -> Self;
}

macro_rules! integer_coordinates {
    ($unsigned:ty: $($type:ty)*) => {$(
        impl Coordinate for $type {
            #[inline]
            fn steps_from(self, lowest: Self) -> u128 {
                (self as $unsigned).wrapping_sub(lowest as $unsigned).into()
            }
            #[inline]
            fn stepped(self, steps: u64) -> Self {
                self.wrapping_add(steps as Self)
            }
        }
    )*};
}
integer_coordinates!(u64: i8 i16 i32 i64 isize u8 u16 u32 u64 usize);
integer_coordinates!(u128: i128 u128);

impl Coordinate for BitSet {
    #[inline]
    fn steps_from(self, lowest: Self) -> u128 {
        self.bits().steps_from(lowest.bits())
    }

    #[inline]
    fn stepped(self, steps: u64) -> Self {
        Self::from_bits(self.bits().stepped(steps))
    }
}

impl Coordinate for bool {
    #[inline]
    fn steps_from(self, lowest: Self) -> u128 {
        u8::from(self).steps_from(lowest.into())
    }

    #[inline]
    fn stepped(self, steps: u64) -> Self {
        self || steps > 0
    }
}

/// A range of `char`s skips the surrogates, and counts and steps in O(1).
impl Coordinate for char {
    fn steps_from(self, lowest: Self) -> u128 {
        (lowest..self).size_hint().0.steps_from((self..lowest).size_hint().0)
    }

    fn stepped(self, steps: u64) -> Self {
        (self..=char::MAX).nth(steps as usize).unwrap_or(char::MAX)
    }
}
