//! The states that a search has reached and not yet left, nearest first.

use crate::numbers::{Cheapest, Cost};
use std::collections::{BinaryHeap, VecDeque};

pub(super) enum Frontier<C, Id> {
    /// For moves that cost nothing or `one`.
    Queue {
        entries: VecDeque<(C, Id)>,
        one: C,
    },
    Heap(BinaryHeap<Cheapest<C, Id>>),
}

impl<Id> Frontier<usize, Id> {
    pub fn queue() -> Self {
        Self::Queue { entries: VecDeque::new(), one: 1 }
    }
}

impl<C: Cost, Id> Frontier<C, Id> {
    pub fn heap() -> Self {
        Self::Heap(BinaryHeap::new())
    }

    /// What is wrong with a move's cost, if anything.
    pub fn objection(&self, cost: C) -> Option<&'static str> {
        match self {
            _ if cost == C::default() => None,
            Self::Queue { one, .. } => (cost != *one).then_some("is not 0 or 1"),
            Self::Heap(_) if cost > C::default() => None,
            Self::Heap(_) => Some("is negative or not a number"),
        }
    }

    pub fn push(&mut self, distance: C, id: Id, was_free: bool) {
        match self {
            Self::Queue { entries, .. } if was_free => entries.push_front((distance, id)),
            Self::Queue { entries, .. } => entries.push_back((distance, id)),
            Self::Heap(heap) => heap.push(Cheapest(distance, id)),
        }
    }

    pub fn pop(&mut self) -> Option<(C, Id)> {
        match self {
            Self::Queue { entries, .. } => entries.pop_front(),
            Self::Heap(heap) => heap.pop().map(|Cheapest(distance, id)| (distance, id)),
        }
    }

    pub fn least_distance(&self) -> Option<C> {
        match self {
            Self::Queue { entries, .. } => entries.front().map(|entry| entry.0),
            Self::Heap(heap) => heap.peek().map(|entry| entry.0),
        }
    }
}
