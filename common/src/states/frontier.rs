//! Dijkstra's algorithm, a step at a time. The searches among states and those in graphs both run on
//! it: they know the moves, and keep the distances.

use crate::numbers::costs::{sum_below, OVERFLOW};
use crate::numbers::{Cheapest, Cost};
use std::collections::{BinaryHeap, VecDeque};

/// The places that a search has reached and not yet left.
pub(crate) struct Frontier<C, Place> {
    /// A place is added again whenever it gets nearer, and only its last entry counts.
    waiting: Waiting<C, Place>,
    /// The places that had no way when they were offered one too long for the type.
    too_far: Vec<Place>,
}

enum Waiting<C, Place> {
    /// If each move costs nothing or `one`, the two ends of a queue are enough to keep the order.
    Queue {
        entries: VecDeque<(C, Place)>,
        one: C,
    },
    Heap(BinaryHeap<Cheapest<C, Place>>),
}

impl<Place> Frontier<usize, Place> {
    pub fn for_zeros_and_ones() -> Self {
        Self { waiting: Waiting::Queue { entries: VecDeque::new(), one: 1 }, too_far: Vec::new() }
    }
}

impl<C: Cost, Place: Clone> Frontier<C, Place> {
    pub fn for_any_costs() -> Self {
        Self { waiting: Waiting::Heap(BinaryHeap::new()), too_far: Vec::new() }
    }

    /// What is wrong with a move's cost, if anything.
    pub fn objection(&self, cost: C) -> Option<&'static str> {
        match self.waiting {
            _ if cost == C::default() => None,
            Waiting::Queue { one, .. } => (cost != one).then_some("is not 0 or 1"),
            Waiting::Heap(_) if cost > C::default() => None,
            Waiting::Heap(_) => Some("is negative or not a number"),
        }
    }

    /// In a queue, the place must be at least as far as any that is waiting.
    #[inline]
    pub fn add(&mut self, distance: C, place: Place) {
        match &mut self.waiting {
            Waiting::Queue { entries, .. } => entries.push_back((distance, place)),
            Waiting::Heap(heap) => heap.push(Cheapest(distance, place)),
        }
    }

    /// Tries a move from the place that was taken last, which is at `distance`. If that is a shorter
    /// way than the one that is `known`, this gives its length, which the caller must record.
    #[inline]
    pub fn offer(&mut self, distance: C, cost: C, to: &Place, known: Option<C>) -> Option<C> {
        let Some(further) = sum_below(distance, cost, known) else {
            if known.is_none() {
                self.too_far.push(to.clone());
            }
            return None;
        };
        match &mut self.waiting {
            Waiting::Queue { entries, .. } if cost == C::default() => {
                entries.push_front((further, to.clone()));
            }
            _ => self.add(further, to.clone()),
        }
        Some(further)
    }

    /// Takes the nearest place, whose distance is now final.
    #[inline]
    pub fn take_nearest(&mut self, known: impl Fn(&Place) -> Option<C>) -> Option<(C, Place)> {
        loop {
            let entry = match &mut self.waiting {
                Waiting::Queue { entries, .. } => entries.pop_front(),
                Waiting::Heap(heap) => heap.pop().map(|entry| (entry.0, entry.1)),
            };
            let Some((distance, place)) = entry else {
                assert!(self.too_far.iter().all(|place| known(place).is_some()), "{OVERFLOW}");
                return None;
            };
            if known(&place) == Some(distance) {
                return Some((distance, place));
            }
        }
    }

    /// The entry that is next in line. No place that is waiting is nearer.
    #[inline]
    pub fn upcoming(&self) -> Option<(C, &Place)> {
        match &self.waiting {
            Waiting::Queue { entries, .. } => entries.front().map(|entry| (entry.0, &entry.1)),
            Waiting::Heap(heap) => heap.peek().map(|entry| (entry.0, &entry.1)),
        }
    }
}
