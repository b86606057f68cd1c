//! A search that goes on when it is asked for more. Tested against the same moves as a graph.

use super::OpenSet;
use crate::numbers::Cost;
use crate::recurrences::{Keys, Table};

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
    open: OpenSet<C, K::Id>,
    moves: Moves,
    has_begun: bool,
}

impl<K: Keys, C: Cost, Moves: FnMut(K::Key, &mut dyn FnMut(K::Key, C))> Search<K, C, Moves> {
    pub(super) fn new(keys: K, open: OpenSet<C, K::Id>, moves: Moves) -> Self {
        Self { keys, reached: Table::new(), open, moves, has_begun: false }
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
                self.open.add_start(id);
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
            let nearest = self.open.least_distance();
            if known.is_some() && (nearest.is_none() || known <= nearest) {
                return known;
            }
            if self.next().is_none() {
                return known;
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
            path.push(self.keys.key_of(before));
            id = before.clone();
        }
    }
}

impl<K: Keys, C: Cost, Moves> Iterator for Search<K, C, Moves>
where
    Moves: FnMut(K::Key, &mut dyn FnMut(K::Key, C)),
{
    type Item = (K::Key, C);

    fn next(&mut self) -> Option<(K::Key, C)> {
        let Self { keys, reached, open, moves, has_begun } = self;
        *has_begun = true;
        let (distance, id) = open.pop_nearest(|id| Some(reached.get(id)?.0))?;
        let state = keys.key_of(&id);
        moves(state.clone(), &mut |next, cost| {
            if let Some(error) = open.cost_error(cost) {
                panic!("the cost of the move from {state:?} to {next:?} {error}");
            }
            let next = keys.id(&next);
            let known = reached.get(&next).map(|step| step.0);
            if let Some(further) = open.relax(distance, cost, &next, known) {
                reached.insert(next.into_owned(), (further, id.clone()));
            }
        });
        Some((state, distance))
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::recurrences::known_entries;
    use std::fmt::{self, Debug};

    /// The states that have been reached, each with its least distance so far: `{0: 0, 1: 5}`. It searches no further.
    impl<K: Keys, C: Debug, Moves> Debug for Search<K, C, Moves> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let reached = known_entries(&self.keys, &self.reached).into_iter();
            f.debug_map().entries(reached.map(|(state, (distance, _))| (state, distance))).finish()
        }
    }
}
