//! One field of a domain: a run of values, gone through upward or downward.

use super::Layout;
use crate::BitSet;
use std::fmt::{self, Debug};

/// A type whose values can be counted off one by one: an integer, `char`, `bool` or `BitSet`.
pub trait Coordinate: Copy + Ord + Debug {
    /// How far above `lowest` it is. For a value below `lowest`, this is further than any above.
    fn steps_from(self, lowest: Self) -> u128;
    /// The value so far above it.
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

/// The numbers that are no characters.
const SURROGATES: std::ops::Range<u32> = 0xD800..0xE000;

fn rank(letter: char) -> u32 {
    let code = u32::from(letter);
    code - if code < SURROGATES.start { 0 } else { SURROGATES.end - SURROGATES.start }
}

impl Coordinate for char {
    fn steps_from(self, lowest: Self) -> u128 {
        rank(self).steps_from(rank(lowest))
    }

    fn stepped(self, steps: u64) -> Self {
        let rank = rank(self).stepped(steps);
        let skipped = if rank < SURROGATES.start { 0 } else { SURROGATES.end - SURROGATES.start };
        char::from_u32(rank + skipped).unwrap_or(char::MAX)
    }
}

/// The layout of a range.
pub struct Axis<K, const IS_REVERSED: bool = false> {
    lowest: K,
    states: u128,
}

impl<K: Coordinate, const IS_REVERSED: bool> Axis<K, IS_REVERSED> {
    pub(crate) fn new(lowest: K, states: u128) -> Self {
        Self { lowest, states }
    }

    pub(super) fn inclusive(lowest: K, highest: K) -> Self {
        let states = highest.steps_from(lowest).saturating_add(1);
        Self::new(lowest, if lowest <= highest { states } else { 0 })
    }

    #[cold]
    fn spans(&self, steps: u128) -> bool {
        steps < self.states
    }

    /// Turns steps from the lowest value into a place, and back.
    #[inline]
    fn turned(&self, steps: u64) -> u64 {
        if IS_REVERSED {
            return (self.states - 1) as u64 - steps;
        }
        steps
    }
}

impl<K: Coordinate, const IS_REVERSED: bool> Layout for Axis<K, IS_REVERSED> {
    type Key = K;

    #[inline]
    fn states(&self) -> u128 {
        self.states
    }

    #[inline]
    fn place(&self, key: K) -> Option<u64> {
        let steps = key.steps_from(self.lowest);
        // A comparison of 64 bits is quicker, and is enough unless the axis has 2^64 keys.
        let is_inside = steps < u128::from(self.states as u64) || self.spans(steps);
        is_inside.then(|| self.turned(steps as u64))
    }

    #[inline]
    fn key_at(&self, place: u64) -> K {
        self.lowest.stepped(self.turned(place))
    }

    #[inline]
    fn for_each_key(&self, mut visit: impl FnMut(K)) {
        for place in 0..self.states as u64 {
            visit(self.key_at(place));
        }
    }
}

impl<K: Coordinate, const IS_REVERSED: bool> Debug for Axis<K, IS_REVERSED> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.states.checked_sub(1) {
            Some(steps) => write!(f, "{:?}..={:?}", self.lowest, self.lowest.stepped(steps as u64)),
            None => f.write_str("an empty range"),
        }
    }
}
