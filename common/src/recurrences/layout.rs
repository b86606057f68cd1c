//! How the keys of a domain are numbered.

use super::Coordinate;
use std::fmt::{self, Debug};

/// Numbers the keys of a domain from 0, in its order.
pub trait Layout: Copy + Debug {
    /// A key of the domain.
    type Key: Copy + Debug;
    /// How many keys there are.
    fn states(&self) -> u128;
    /// How many values the first field has.
    fn layers(&self) -> u128 {
        self.states()
    }
    /// A key's number, if it is in the domain.
    fn place(&self, key: Self::Key) -> Option<u64>;
    /// The key whose number is `place`.
    fn key_at(&self, place: u64) -> Self::Key;
    /// Goes through the keys in order.
    fn for_each_key(&self, visit: impl FnMut(Self::Key));
    /// Goes in order through the keys whose first field has the place `layer`.
    #[inline]
    fn for_each_in(&self, layer: u64, mut visit: impl FnMut(Self::Key)) {
        visit(self.key_at(layer));
    }
}

/// The layout of a range, gone through upward or downward.
#[derive(Clone, Copy)]
pub struct Axis<K, const IS_REVERSED: bool = false> {
    lowest: K,
    states: u128,
}

impl<K: Coordinate, const IS_REVERSED: bool> Axis<K, IS_REVERSED> {
    pub(super) fn new(lowest: K, states: u128) -> Self {
        Self { lowest, states }
    }

    pub(super) fn inclusive(lowest: K, highest: K) -> Self {
        let states = highest.steps_from(lowest).saturating_add(1);
        Self::new(lowest, if lowest <= highest { states } else { 0 })
    }

    /// The full comparison. One of 64 bits is quicker, and is enough unless the axis has 2^64 keys.
    #[cold]
    fn spans(states: u128, steps: u128) -> bool {
        steps < states
    }

    /// Turns steps from the lowest value into a place, and back.
    #[inline]
    fn oriented(&self, steps: u64) -> u64 {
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
        let is_inside = steps < u128::from(self.states as u64) || Self::spans(self.states, steps);
        is_inside.then(|| self.oriented(steps as u64))
    }

    #[inline]
    fn key_at(&self, place: u64) -> K {
        self.lowest.stepped(self.oriented(place))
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
