//! Sending flow along the cheapest paths, by the primal-dual method.
//!
//! Each vertex has a potential, and an arc's reduced cost is its cost plus the potential of its
//! start less that of its end. That is never negative where there is room, so Dijkstra's algorithm
//! finds the cheapest paths. Among those it prefers fewer steps, which gives the levels of a blocking flow.

use super::residual::{Pipe, Residual, UNREACHED};
use crate::graphs::{bellman_ford, Graph};
use crate::numbers::{from_i128, Cheapest, Cost};
use std::collections::{BinaryHeap, VecDeque};
use std::ops::{Neg, Sub};

/// A distance in reduced costs, and then a number of steps.
type Distance<P> = (P, u32);

/// A type in which costs are added up. An `i128` holds any path's, and an `i64` is quicker.
pub(super) trait PathCost:
    Cost + Ord + Sub<Output = Self> + Neg<Output = Self> + From<i64> + Into<i128>
{
    /// No path may cost more, and no potentials start further apart. No step of the search is then over
    /// six times this, which fits the type.
    const MOST_PATH_COST: i128;
    const MAX: Self;
}

impl PathCost for i64 {
    const MOST_PATH_COST: i128 = 1 << 60;
    const MAX: Self = i64::MAX;
}

impl PathCost for i128 {
    const MOST_PATH_COST: i128 = 1 << 120;
    const MAX: Self = i128::MAX;
}

pub(super) struct PrimalDual<P> {
    pub residual: Residual<i64>,
    /// Each arc's cost.
    costs: Vec<P>,
    potentials: Vec<P>,
}

impl<P: PathCost> PrimalDual<P> {
    /// Starts from the given potentials, if they are feasible. `None` if flow could be sent round
    /// a cycle of negative cost.
    #[inline]
    pub fn new(pipes: &[Pipe<i64>], pipe_costs: &[i64], potentials: &[i128]) -> Option<Self> {
        let vertices = potentials.len();
        let residual = Residual::new(vertices, pipes.iter().copied());
        let mut costs = vec![P::default(); residual.arcs.len()];
        let pipe_costs = pipe_costs.iter().map(|&cost| P::from(cost));
        for (&against, cost) in residual.backward.iter().zip(pipe_costs.clone()) {
            costs[against as usize] = -cost;
            costs[residual.arcs[against as usize].reverse as usize] = cost;
        }
        let with_room = pipes.iter().zip(pipe_costs).flat_map(|(pipe, cost)| {
            let along = (pipe.flow < pipe.capacity).then_some((pipe.from, pipe.to, cost));
            along.into_iter().chain((pipe.flow > 0).then_some((pipe.to, pipe.from, -cost)))
        });
        let highest = potentials.iter().copied().max().unwrap_or(0);
        let lowered = |own: &i128| (own - highest).max(-P::MOST_PATH_COST);
        let narrowed = |wide| from_i128::<P>(wide).expect("a path's cost fits its type");
        let mut potentials = Vec::from_iter(potentials.iter().map(lowered).map(narrowed));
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
        let distances = self.shortest_paths(source, sink)?;
        // This leaves a reduced cost of 0 on the cheapest paths, and none that is negative.
        for (potential, distance) in self.potentials.iter_mut().zip(&distances) {
            *potential = *potential + distance.0.min(distances[sink].0);
        }
        let level = |&it: &Distance<P>| if it <= distances[sink] { it.1 } else { UNREACHED };
        let Self { residual, costs, potentials } = self;
        let levels = distances.iter().map(level).collect();
        let mut steps = usize::MAX;
        let amount =
            residual.send_blocking_flow(levels, sink, limit, &mut steps, |vertex, index, other| {
                costs[index] + potentials[vertex] == potentials[other]
            });
        Some((amount, (potentials[sink] - potentials[source]).into()))
    }

    /// Dijkstra's algorithm, as far as the sink. Most steps are free, and those pass by the heap.
    #[inline]
    fn shortest_paths(&self, source: usize, sink: usize) -> Option<Vec<Distance<P>>> {
        let mut distances = vec![(P::MAX, UNREACHED); self.potentials.len()];
        distances[source] = (P::default(), 0);
        let mut as_near = VecDeque::from([Cheapest(distances[source], source as u32)]);
        let mut further = BinaryHeap::new();
        loop {
            // The greater entry is the cheaper one, and `None` is less than any.
            let is_queue_first = as_near.front() >= further.peek();
            let Cheapest(distance, from) =
                if is_queue_first { as_near.pop_front()? } else { further.pop()? };
            let from = from as usize;
            if from == sink {
                return Some(distances);
            }
            if distance != distances[from] {
                continue;
            }
            let (leaving, start) =
                (self.residual.leaving(from), distance.0 + self.potentials[from]);
            for (arc, &cost) in self.residual.arcs[leaving.clone()].iter().zip(&self.costs[leaving])
            {
                if arc.room == 0 {
                    continue;
                }
                let to = arc.to as usize;
                let longer = (start + cost - self.potentials[to], distance.1 + 1);
                if longer < distances[to] && longer < distances[sink] {
                    distances[to] = longer;
                    if longer.0 == distance.0 {
                        as_near.push_back(Cheapest(longer, arc.to));
                    } else {
                        further.push(Cheapest(longer, arc.to));
                    }
                }
            }
        }
    }
}

/// Potentials under which none of these edges has a negative reduced cost, unless they have a negative cycle.
#[inline]
pub(super) fn potentials_for<P: PathCost>(
    vertices: usize,
    edges: &[(usize, usize, P)],
) -> Option<Vec<P>> {
    bellman_ford(&Graph::directed(vertices, edges), 0..vertices)?.distances().into_iter().collect()
}
