//! The states that are waiting to be left. The methods are those of a [`Frontier`].

use super::Frontier;
use crate::numbers::costs::{sum_below, OVERFLOW};
use crate::numbers::Cost;
use std::collections::VecDeque;

pub(super) enum OpenSet<C, Id> {
    /// If each move costs nothing or `one`, the two ends of a queue are enough to keep the order.
    Queue {
        entries: VecDeque<(C, Id)>,
        one: C,
    },
    Dijkstra(Frontier<C, Id>),
}

impl<Id> OpenSet<usize, Id> {
    pub fn for_zeros_and_ones() -> Self {
        Self::Queue { entries: VecDeque::new(), one: 1 }
    }
}

impl<C: Cost, Id: Clone> OpenSet<C, Id> {
    pub fn for_any_costs() -> Self {
        Self::Dijkstra(Frontier::new())
    }

    /// What is wrong with a move's cost, if anything.
    pub fn cost_error(&self, cost: C) -> Option<&'static str> {
        match self {
            _ if cost == C::default() => None,
            Self::Queue { one, .. } => (cost != *one).then_some("is not 0 or 1"),
            Self::Dijkstra(_) if cost > C::default() => None,
            Self::Dijkstra(_) => Some("is negative or not a number"),
        }
    }

    pub fn add_start(&mut self, id: Id) {
        match self {
            Self::Queue { entries, .. } => entries.push_back((C::default(), id)),
            Self::Dijkstra(frontier) => frontier.add(C::default(), id),
        }
    }

    pub fn relax(&mut self, distance: C, cost: C, to: &Id, known: Option<C>) -> Option<C> {
        match self {
            Self::Queue { entries, .. } => {
                let further = sum_below(distance, cost, known)?;
                if cost == C::default() {
                    entries.push_front((further, to.clone()));
                } else {
                    entries.push_back((further, to.clone()));
                }
                Some(further)
            }
            Self::Dijkstra(frontier) => frontier.relax(distance, cost, to, known),
        }
    }

    pub fn pop_nearest(&mut self, known: impl Fn(&Id) -> Option<C>) -> Option<(C, Id)> {
        match self {
            Self::Queue { entries, .. } => loop {
                let (distance, id) = entries.pop_front()?;
                if known(&id) == Some(distance) {
                    return Some((distance, id));
                }
            },
            Self::Dijkstra(frontier) => {
                let nearest = frontier.pop_nearest(&known);
                let is_known = |id| known(id).is_some();
                assert!(
                    nearest.is_some() || frontier.overflowed.iter().all(is_known),
                    "{OVERFLOW}"
                );
                nearest
            }
        }
    }

    /// No state that is waiting is nearer.
    pub fn least_distance(&self) -> Option<C> {
        match self {
            Self::Queue { entries, .. } => entries.front().map(|entry| entry.0),
            Self::Dijkstra(frontier) => frontier.peek().map(|entry| entry.0),
        }
    }
}
