//! Sending flow along the cheapest paths, by the primal-dual method.
//!
//! Each vertex has a potential, and a channel's reduced cost is its cost plus the potential of its
//! start less that of its end. That is never negative where there is room, so Dijkstra's algorithm
//! finds the cheapest paths. Among those it prefers fewer steps, which gives the levels of a blocking flow.

use super::residual::{Pipe, Residual, UNREACHED};
use crate::graphs::{bellman_ford, Graph};
use crate::numbers::Cheapest;
use std::collections::{BinaryHeap, VecDeque};

/// A distance in reduced costs, and then a number of steps.
type Way = (i64, u32);

/// No path may cost more, and no potentials start further apart. No step of the search is then over six
/// times this, which fits an `i64`.
pub(super) const MOST_PATH_COST: i64 = 1 << 60;
const NO_WAY: Way = (i64::MAX, UNREACHED);

pub(super) struct Priced {
    pub residual: Residual<i64>,
    /// By channel.
    costs: Vec<i64>,
    pub potentials: Vec<i64>,
}

impl Priced {
    /// It starts from the potentials that are given, if they will do. `None` if flow could be sent round
    /// a cycle of negative cost.
    #[inline]
    pub fn new(pipes: &[Pipe<i64>], pipe_costs: &[i64], mut potentials: Vec<i64>) -> Option<Self> {
        let vertices = potentials.len();
        let residual = Residual::new(vertices, pipes.iter().copied());
        let mut costs = vec![0; residual.channels.len()];
        for (&against, &cost) in residual.backward.iter().zip(pipe_costs) {
            costs[against as usize] = -cost;
            costs[residual.channels[against as usize].twin as usize] = cost;
        }
        let with_room = pipes.iter().zip(pipe_costs).flat_map(|(pipe, &cost)| {
            let along = (pipe.flow < pipe.capacity).then_some((pipe.from, pipe.to, cost));
            along.into_iter().chain((pipe.flow > 0).then_some((pipe.to, pipe.from, -cost)))
        });
        let highest = potentials.iter().copied().max().unwrap_or(0);
        potentials.iter_mut().for_each(|own| *own = (*own - highest).max(-MOST_PATH_COST));
        if with_room.clone().any(|(from, to, cost)| cost + potentials[from] < potentials[to]) {
            potentials = potentials_for(vertices, &Vec::from_iter(with_room))?;
        }
        Some(Self { residual, costs, potentials })
    }

    /// Sends up to `limit` along the cheapest paths of the fewest steps. It gives the amount and the
    /// cost of each unit, or `None` if the sink is out of reach.
    #[inline]
    pub fn send_cheapest(&mut self, source: usize, sink: usize, limit: i64) -> Option<(i64, i64)> {
        let ways = self.cheapest_ways(source, sink)?;
        // This leaves a reduced cost of 0 on the cheapest paths, and none that is negative.
        for (potential, way) in self.potentials.iter_mut().zip(&ways) {
            *potential += way.0.min(ways[sink].0);
        }
        let level = |&way: &Way| if way <= ways[sink] { way.1 } else { UNREACHED };
        let Self { residual, costs, potentials } = self;
        let levels = ways.iter().map(level).collect();
        let amount = residual.send_blocking_flow(levels, sink, limit, |vertex, index, other| {
            costs[index] + potentials[vertex] == potentials[other]
        });
        Some((amount, potentials[sink] - potentials[source]))
    }

    /// Dijkstra's algorithm, as far as the sink. Most steps are free, and those pass by the heap.
    #[inline]
    fn cheapest_ways(&self, source: usize, sink: usize) -> Option<Vec<Way>> {
        let mut ways = vec![NO_WAY; self.potentials.len()];
        ways[source] = (0, 0);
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
            for (channel, cost) in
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
pub(super) fn potentials_for(vertices: usize, edges: &[(usize, usize, i64)]) -> Option<Vec<i64>> {
    bellman_ford(&Graph::directed(vertices, edges), 0..vertices)?.distances().into_iter().collect()
}
