//! Sending flow along the cheapest paths, by the primal-dual method.
//!
//! Each vertex has a potential, and a channel's reduced cost is its cost plus the potential of its
//! start less that of its end. That is never negative where there is room, so Dijkstra's algorithm
//! finds the cheapest paths. Among those it prefers fewer steps, which gives the levels of a blocking flow.

use super::residual::{Pipe, Residual, UNREACHED};
use crate::graphs::{bellman_ford, Graph};
use crate::numbers::{Cheapest, Cost};
use std::collections::{BinaryHeap, VecDeque};
use std::ops::{Neg, Sub};

/// A distance in reduced costs, and then a number of steps.
type Way<P> = (P, u32);

/// A type in which costs are added up. An `i128` holds any path's, and an `i64` is quicker.
pub(super) trait Price:
    Cost + Ord + Sub<Output = Self> + Neg<Output = Self> + From<i64> + Into<i128>
{
    /// No path may cost more, and no potentials start further apart. No step of the search is then over
    /// six times this, which fits the type.
    const MOST_PATH_COST: i128;
    const MAX: Self;

    fn from_wide(wide: i128) -> Self;
}

impl Price for i64 {
    const MOST_PATH_COST: i128 = 1 << 60;
    const MAX: Self = i64::MAX;

    #[inline]
    fn from_wide(wide: i128) -> Self {
        wide as i64
    }
}

impl Price for i128 {
    const MOST_PATH_COST: i128 = 1 << 120;
    const MAX: Self = i128::MAX;

    #[inline]
    fn from_wide(wide: i128) -> Self {
        wide
    }
}

pub(super) struct Priced<P> {
    pub residual: Residual<i64>,
    /// By channel.
    costs: Vec<P>,
    potentials: Vec<P>,
}

impl<P: Price> Priced<P> {
    /// It starts from the potentials that are given, if they will do. `None` if flow could be sent round
    /// a cycle of negative cost.
    #[inline]
    pub fn new(pipes: &[Pipe<i64>], pipe_costs: &[i64], potentials: &[i128]) -> Option<Self> {
        let vertices = potentials.len();
        let residual = Residual::new(vertices, pipes.iter().copied());
        let mut costs = vec![P::default(); residual.channels.len()];
        let pipe_costs = pipe_costs.iter().map(|&cost| P::from(cost));
        for (&against, cost) in residual.backward.iter().zip(pipe_costs.clone()) {
            costs[against as usize] = -cost;
            costs[residual.channels[against as usize].twin as usize] = cost;
        }
        let with_room = pipes.iter().zip(pipe_costs).flat_map(|(pipe, cost)| {
            let along = (pipe.flow < pipe.capacity).then_some((pipe.from, pipe.to, cost));
            along.into_iter().chain((pipe.flow > 0).then_some((pipe.to, pipe.from, -cost)))
        });
        let highest = potentials.iter().copied().max().unwrap_or(0);
        let lowered = |own: &i128| P::from_wide((own - highest).max(-P::MOST_PATH_COST));
        let mut potentials = Vec::from_iter(potentials.iter().map(lowered));
        if with_room.clone().any(|(from, to, cost)| cost + potentials[from] < potentials[to]) {
            potentials = potentials_for(vertices, &Vec::from_iter(with_room))?;
        }
        Some(Self { residual, costs, potentials })
    }

    pub fn into_potentials(self) -> Vec<i128> {
        self.potentials.into_iter().map(P::into).collect()
    }

    /// Sends up to `limit` along the cheapest paths of the fewest steps. It gives the amount and the
    /// cost of each unit, or `None` if the sink is out of reach.
    #[inline]
    pub fn send_cheapest(&mut self, source: usize, sink: usize, limit: i64) -> Option<(i64, i128)> {
        let ways = self.cheapest_ways(source, sink)?;
        // This leaves a reduced cost of 0 on the cheapest paths, and none that is negative.
        for (potential, way) in self.potentials.iter_mut().zip(&ways) {
            *potential = *potential + way.0.min(ways[sink].0);
        }
        let level = |&way: &Way<P>| if way <= ways[sink] { way.1 } else { UNREACHED };
        let Self { residual, costs, potentials } = self;
        let levels = ways.iter().map(level).collect();
        let amount = residual.send_blocking_flow(levels, sink, limit, |vertex, index, other| {
            costs[index] + potentials[vertex] == potentials[other]
        });
        Some((amount, (potentials[sink] - potentials[source]).into()))
    }

    /// Dijkstra's algorithm, as far as the sink. Most steps are free, and those pass by the heap.
    #[inline]
    fn cheapest_ways(&self, source: usize, sink: usize) -> Option<Vec<Way<P>>> {
        let mut ways = vec![(P::MAX, UNREACHED); self.potentials.len()];
        ways[source] = (P::default(), 0);
        let mut as_near = VecDeque::from([Cheapest(ways[source], source as u32)]);
        let mut further = BinaryHeap::new();
        loop {
            // The greater entry is the cheaper one, and `None` is less than any.
            let is_queue_first = as_near.front() >= further.peek();
            let Cheapest(way, from) =
                if is_queue_first { as_near.pop_front()? } else { further.pop()? };
            let from = from as usize;
            if from == sink {
                return Some(ways);
            }
            if way != ways[from] {
                continue;
            }
            let (leaving, start) = (self.residual.leaving(from), way.0 + self.potentials[from]);
            for (channel, &cost) in
                self.residual.channels[leaving.clone()].iter().zip(&self.costs[leaving])
            {
                if channel.room == 0 {
                    continue;
                }
                let to = channel.to as usize;
                let longer = (start + cost - self.potentials[to], way.1 + 1);
                if longer < ways[to] && longer < ways[sink] {
                    ways[to] = longer;
                    if longer.0 == way.0 {
                        as_near.push_back(Cheapest(longer, channel.to));
                    } else {
                        further.push(Cheapest(longer, channel.to));
                    }
                }
            }
        }
    }
}

/// Potentials under which none of these edges has a negative reduced cost, unless they have a negative cycle.
#[inline]
pub(super) fn potentials_for<P: Price>(
    vertices: usize,
    edges: &[(usize, usize, P)],
) -> Option<Vec<P>> {
    bellman_ford(&Graph::directed(vertices, edges), 0..vertices)?.distances().into_iter().collect()
}
