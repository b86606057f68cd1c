//! Shortest paths among states that are never listed as a graph.
//!
//! A search takes a start and a closure, which gets a state and calls `go` for each move from it.
//! The states are those of a [`Domain`], or for a function that ends in `_any`, of any type that can
//! be hashed. A search runs only as far as it is asked to, so there may be no end of states.
//!
//! ```
//! use common::{states, BitSet};
//! let (n, roads) = (3, [[0, 1, 9], [1, 0, 2], [9, 2, 0]]);
//! let mut tours = states::dijkstra((BitSet::all(n), 0..n), (BitSet::of(&[0]), 0), |(seen, city), go| {
//!     (0..n).for_each(|next| go((seen.with(next), next), roads[city][next]))
//! });
//! assert_eq!(tours.distance((BitSet::full(n), 0)), Some(6));
//!
//! let mut steps = states::breadth_first_any(1_u64, |x, go| { go(x + 1); go(3 * x) });
//! assert_eq!(steps.path_to(10), Some(vec![1, 3, 9, 10]));
//! ```

mod frontier;
mod open_set;
mod search;

pub(crate) use frontier::Frontier;
pub use search::Search;

use crate::numbers::Cost;
use crate::recurrences::{checked_layout, AnyKey, Domain};
use open_set::OpenSet;
use std::fmt::Debug;
use std::hash::Hash;
use std::marker::PhantomData;

/// The fewest moves, each made by `go(next)`. O(1) for each move that is tried.
pub fn breadth_first<D: Domain>(
    domain: D,
    start: D::Key,
    mut moves: impl FnMut(D::Key, &mut dyn FnMut(D::Key)),
) -> Search<D::Layout, usize, impl FnMut(D::Key, &mut dyn FnMut(D::Key, usize))> {
    zero_one_search(domain, start, move |state, go| moves(state, &mut |next| go(next, 1)))
}

/// [`breadth_first`] with no domain.
pub fn breadth_first_any<K: Clone + Hash + Eq + Debug>(
    start: K,
    mut moves: impl FnMut(K, &mut dyn FnMut(K)),
) -> Search<AnyKey<K>, usize, impl FnMut(K, &mut dyn FnMut(K, usize))> {
    zero_one_search_any(start, move |state, go| moves(state, &mut |next| go(next, 1)))
}

/// The least cost, by moves `go(next, cost)` that cost 0 or 1. O(1) for each move that is tried.
pub fn zero_one_search<D: Domain, Moves: FnMut(D::Key, &mut dyn FnMut(D::Key, usize))>(
    domain: D,
    start: D::Key,
    moves: Moves,
) -> Search<D::Layout, usize, Moves> {
    Search::new(checked_layout(domain), OpenSet::for_zeros_and_ones(), moves).also_from([start])
}

/// [`zero_one_search`] with no domain.
pub fn zero_one_search_any<
    K: Clone + Hash + Eq + Debug,
    Moves: FnMut(K, &mut dyn FnMut(K, usize)),
>(
    start: K,
    moves: Moves,
) -> Search<AnyKey<K>, usize, Moves> {
    Search::new(AnyKey(PhantomData), OpenSet::for_zeros_and_ones(), moves).also_from([start])
}

/// The least cost, by moves `go(next, cost)`. O(log m) for each of the m moves that are tried.
///
/// The costs' type need only hold the distances that the search gets to: a way
/// that is too long for it is passed over. An infinite float is a cost like any other.
///
/// # Panics
/// The search panics on a cost that is negative or NaN, or when only states whose distances overflow
/// are left.
pub fn dijkstra<D: Domain, C: Cost, Moves: FnMut(D::Key, &mut dyn FnMut(D::Key, C))>(
    domain: D,
    start: D::Key,
    moves: Moves,
) -> Search<D::Layout, C, Moves> {
    Search::new(checked_layout(domain), OpenSet::for_any_costs(), moves).also_from([start])
}

/// [`dijkstra`] with no domain.
pub fn dijkstra_any<
    K: Clone + Hash + Eq + Debug,
    C: Cost,
    Moves: FnMut(K, &mut dyn FnMut(K, C)),
>(
    start: K,
    moves: Moves,
) -> Search<AnyKey<K>, C, Moves> {
    Search::new(AnyKey(PhantomData), OpenSet::for_any_costs(), moves).also_from([start])
}
