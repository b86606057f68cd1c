//! Dijkstra's algorithm, a step at a time. The searches among states and those in graphs both run on
//! it: they know the moves, and keep the distances.

use crate::numbers::{costs::sum_below, Cheapest, Cost};
use std::collections::BinaryHeap;

/// A heap of up to so many entries stays in the cache.
const SMALL_HEAP: usize = 1 << 10;

/// The places that a search has reached and not yet left.
pub(crate) struct Frontier<C, Place> {
    /// A place is added again whenever it gets nearer, and only its last entry counts.
    heap: BinaryHeap<Cheapest<C, Place>>,
    /// Entries that a large heap has given up, nearest last. To sort them waits far less for memory.
    sorted: Vec<Cheapest<C, Place>>,
    /// The places that had no way when they were offered one too long for the type.
    pub overflowed: Vec<Place>,
}

impl<C: Cost, Place: Clone> Frontier<C, Place> {
    pub fn new() -> Self {
        Self { heap: BinaryHeap::new(), sorted: Vec::new(), overflowed: Vec::new() }
    }

    #[inline]
    pub fn add(&mut self, distance: C, place: Place) {
        self.heap.push(Cheapest(distance, place));
    }

    /// Tries a move from the place that was taken last, which is at `distance`. If that is a shorter
    /// way than the one that is `known`, this gives its length, which the caller must record.
    #[inline]
    pub fn relax(&mut self, distance: C, cost: C, to: &Place, known: Option<C>) -> Option<C> {
        let further = sum_below(distance, cost, known);
        if let Some(further) = further {
            self.add(further, to.clone());
        } else if known.is_none() {
            self.overflowed.push(to.clone());
        }
        further
    }

    /// Takes the nearest place, whose distance is now final.
    #[inline]
    pub fn pop_nearest(&mut self, known: impl Fn(&Place) -> Option<C>) -> Option<(C, Place)> {
        if self.heap.len() > SMALL_HEAP.max(self.sorted.len()) {
            self.sorted.extend(self.heap.drain());
            self.sorted.sort_unstable();
        }
        loop {
            let is_in_heap = self.heap.peek() > self.sorted.last();
            let Cheapest(distance, place) =
                if is_in_heap { self.heap.pop() } else { self.sorted.pop() }?;
            if known(&place) == Some(distance) {
                return Some((distance, place));
            }
        }
    }

    /// The entry that is next in line. No place that is waiting is nearer.
    #[inline]
    pub fn peek(&self) -> Option<&Cheapest<C, Place>> {
        self.heap.peek().max(self.sorted.last())
    }
}
