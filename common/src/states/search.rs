//! A search that goes on when it is asked for more. Tested against the same moves as a graph.

use super::Frontier;
use crate::numbers::costs::{should_wait, sum_below, OVERFLOW};
use crate::numbers::{Cheapest, Cost};
use crate::recurrences::{Keys, Table};
use std::collections::BinaryHeap;

/// A search in progress. As an iterator it gives each state that it has not left yet, with its
/// distance, nearest first. So `search.find(|(state, _)| ..)` is the nearest goal.
///
/// # Panics
/// On a state that is outside the domain, a move whose cost the search does not take, or a distance
/// that overflows, as told at [`dijkstra`](super::dijkstra).
pub struct Search<K: Keys, C, Moves> {
    keys: K,
    /// The least distance so far, and the state before. A start is its own.
    reached: Table<K::Storage, (C, K::Id)>,
    frontier: Frontier<C, K::Id>,
    /// The dear moves that are not yet added up, each with its two states and the first one's distance.
    waiting: BinaryHeap<Cheapest<C, (K::Id, C, K::Id)>>,
    /// The states that had no path when they were offered one too long for the type.
    too_far: Vec<K::Id>,
    moves: Moves,
    has_begun: bool,
}

impl<K: Keys, C: Cost, Moves: FnMut(K::Key, &mut dyn FnMut(K::Key, C))> Search<K, C, Moves> {
    pub(super) fn new(keys: K, frontier: Frontier<C, K::Id>, moves: Moves) -> Self {
        let (waiting, too_far) = (BinaryHeap::new(), Vec::new());
        let reached = Table::new(keys.slots());
        Self { keys, reached, frontier, waiting, too_far, moves, has_begun: false }
    }

    /// Adds more starts.
    ///
    /// # Panics
    /// If the search has begun.
    #[must_use]
    pub fn also_from(mut self, starts: impl IntoIterator<Item = K::Key>) -> Self {
        assert!(!self.has_begun, "starts must be added before the search begins");
        for start in starts {
            let id = self.keys.id(&start).into_owned();
            if self.reached.get(&id).is_none() {
                self.reached.insert(id.clone(), (C::default(), id.clone()));
                self.frontier.push(C::default(), id, false);
            }
        }
        self
    }

    /// How far a state is, if it can be reached. The search runs until that is known.
    #[track_caller]
    pub fn distance(&mut self, state: K::Key) -> Option<C> {
        let id = self.keys.id(&state);
        loop {
            let known = self.reached.get(&id).map(|step| step.0);
            let nearest = self.due_cost().or(self.frontier.least_distance());
            if known.is_some_and(|distance| nearest.map_or(true, |nearest| distance <= nearest)) {
                return known;
            }
            if !self.make_due_move() {
                self.next()?;
            }
        }
    }

    /// The states of a shortest path, from a start to this one.
    #[track_caller]
    pub fn path_to(&mut self, state: K::Key) -> Option<Vec<K::Key>> {
        self.distance(state.clone())?;
        let mut id = self.keys.id(&state).into_owned();
        let mut path = vec![state];
        loop {
            let (_, before) = self.reached.get(&id)?;
            if *before == id {
                path.reverse();
                return Some(path);
            }
            path.push(self.keys.key(before));
            id = before.clone();
        }
    }

    /// The cost of the cheapest waiting move, if it could lead nearer than the frontier.
    fn due_cost(&self) -> Option<C> {
        let cost = self.waiting.peek()?.0;
        self.frontier.least_distance().map_or(true, |nearest| cost < nearest).then_some(cost)
    }

    /// Makes that move, and tells whether there was one.
    fn make_due_move(&mut self) -> bool {
        let due = self.due_cost().and_then(|_| self.waiting.pop());
        let Some(Cheapest(cost, (from, distance, to))) = due else { return false };
        let known = self.reached.get(&to).map(|step| step.0);
        if let Some(further) = sum_below(distance, cost, known) {
            self.reached.insert(to.clone(), (further, from));
            self.frontier.push(further, to, false);
        } else if known.is_none() {
            self.too_far.push(to);
        }
        true
    }

    /// Takes the nearest state from the frontier.
    fn pop_nearest(&mut self) -> Option<(C, K::Id)> {
        loop {
            while self.make_due_move() {}
            let Some((distance, id)) = self.frontier.pop() else {
                assert!(self.too_far.iter().all(|id| self.reached.get(id).is_some()), "{OVERFLOW}");
                return None;
            };
            // A state is pushed again whenever it gets nearer, and only its last entry counts.
            if self.reached.get(&id)?.0 == distance {
                return Some((distance, id));
            }
        }
    }
}

impl<K: Keys, C: Cost, Moves> Iterator for Search<K, C, Moves>
where
    Moves: FnMut(K::Key, &mut dyn FnMut(K::Key, C)),
{
    type Item = (K::Key, C);

    fn next(&mut self) -> Option<(K::Key, C)> {
        self.has_begun = true;
        let (distance, id) = self.pop_nearest()?;
        let Self { keys, reached, frontier, waiting, too_far, moves, .. } = self;
        let state = keys.key(&id);
        moves(state.clone(), &mut |next, cost| {
            if let Some(objection) = frontier.objection(cost) {
                panic!("the cost of the move from {state:?} to {next:?} {objection}");
            }
            let next = keys.id(&next);
            let known = reached.get(&next).map(|step| step.0);
            if known.is_some_and(|known| known <= distance || known <= cost) {
                return;
            }
            if should_wait(distance, cost) {
                waiting.push(Cheapest(cost, (id.clone(), distance, next.into_owned())));
            } else if let Some(further) = sum_below(distance, cost, known) {
                reached.insert(next.clone().into_owned(), (further, id.clone()));
                frontier.push(further, next.into_owned(), cost == C::default());
            } else if known.is_none() {
                too_far.push(next.into_owned());
            }
        });
        Some((state, distance))
    }
}
