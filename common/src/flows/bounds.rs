//! Flows with lower bounds. Tested against trying every flow.
//!
//! Each edge first carries its least, which leaves some vertices with too much and others with too
//! little. The bounds can be kept just if a flow in the room that is left evens those out.

use super::cheapest::{narrow, plus_product, FLOW_OVERFLOW, NO_LIMIT};
use super::residual::{check_ends, Pipe};
use super::CostNetwork;
use std::ops::{Range, RangeInclusive};

/// A network in which each edge must carry an amount within its bounds, at a cost for each unit. Each
/// question is answered afresh, with `None` if the bounds cannot be kept, and in the time that a
/// [`CostNetwork`] takes. If every cost is 0, that is a `FlowNetwork`'s.
///
/// # Panics
/// As a `CostNetwork` of two more vertices does, or on bounds that run backward or are negative.
#[doc(alias = "LowerBoundFlow", alias = "BFlow", alias = "Circulation")]
#[derive(Clone)]
pub struct BoundedNetwork {
    /// The room above the lower bounds, with no flow in it.
    spare: CostNetwork,
    least: Vec<i64>,
    cost_of_least: i128,
    /// What each vertex has too much when every edge carries its least.
    excess: Vec<i128>,
    /// From the last answer, and empty if there was none.
    flows: Vec<i64>,
}

impl BoundedNetwork {
    /// A network of so many vertices, with no edges. O(n).
    #[inline]
    pub fn new(vertices: usize) -> Self {
        let (spare, excess) = (CostNetwork::new(vertices), vec![0; vertices]);
        Self { spare, least: Vec::new(), cost_of_least: 0, excess, flows: Vec::new() }
    }

    /// Adds an edge that goes one way, and gives its index. Those count from 0. O(1).
    #[inline]
    #[track_caller]
    pub fn add_edge(
        &mut self,
        from: usize,
        to: usize,
        bounds: RangeInclusive<i64>,
        cost: i64,
    ) -> usize {
        let (least, most) = bounds.into_inner();
        assert!(
            0 <= least && least <= most,
            "the bounds {least}..={most} are negative or backward"
        );
        let room = if most == NO_LIMIT { NO_LIMIT } else { most - least };
        let edge = self.spare.add_edge(from, to, room, cost);
        self.least.push(least);
        self.cost_of_least = plus_product(self.cost_of_least, least, cost.into());
        self.excess[from] -= i128::from(least);
        self.excess[to] += i128::from(least);
        edge
    }

    /// Requires `amount` more to leave a vertex than enters it. A demand is a negative supply. O(1).
    #[inline]
    pub fn add_supply(&mut self, vertex: usize, amount: i64) {
        self.excess[vertex] += i128::from(amount);
    }

    /// The least cost of a flow with no source and no sink, but for the supplies.
    #[inline]
    pub fn circulate(&mut self) -> Option<i64> {
        let (network, cost) = self.balance(self.spare.clone())?;
        Some(self.answer(&network, 0, cost).1)
    }

    /// The greatest amount that can go from the source to the sink, and its least cost. An amount is
    /// never negative.
    #[inline]
    #[track_caller]
    pub fn max_flow(&mut self, source: usize, sink: usize) -> Option<(i64, i64)> {
        let (mut network, amount, cost) = self.any_flow(source, sink)?;
        let (more, change) = network.send(source, sink, None).pop()?;
        Some(self.answer(&network, amount + more, cost + change))
    }

    /// The least amount that can go from the source to the sink, and its least cost. An amount is never
    /// negative.
    #[inline]
    #[track_caller]
    pub fn min_flow(&mut self, source: usize, sink: usize) -> Option<(i64, i64)> {
        let (mut network, amount, cost) = self.any_flow(source, sink)?;
        let (less, change) = network.send(sink, source, Some(amount)).pop()?;
        Some(self.answer(&network, amount - less, cost + change))
    }

    /// What an edge carries in the last answer. O(1).
    ///
    /// # Panics
    /// If that was `None`, or came before the edge.
    #[inline]
    #[track_caller]
    pub fn flow_on(&self, edge: usize) -> i64 {
        *self.flows.get(edge).expect("no flow has been found for that edge")
    }

    /// A flow that is the cheapest for its amount, with that amount and its cost. It is a circulation
    /// through more edges, from the sink back to the source.
    #[inline]
    #[track_caller]
    fn any_flow(&mut self, source: usize, sink: usize) -> Option<(CostNetwork, i128, i128)> {
        check_ends(self.excess.len(), source, sink);
        let mut network = self.spare.clone();
        let ways_back = add_free_edges(&mut network, sink, source, self.total_surplus());
        let (mut network, cost) = self.balance(network)?;
        let mut amount = 0;
        for back in &mut network.pipes[ways_back] {
            amount += i128::from(back.flow);
            (back.capacity, back.flow) = (0, 0);
        }
        Some((network, amount, cost))
    }

    /// Evens out the excess as cheaply as can be, and gives the whole cost.
    #[inline]
    fn balance(&mut self, mut network: CostNetwork) -> Option<(CostNetwork, i128)> {
        self.flows.clear();
        if self.excess.iter().sum::<i128>() != 0 {
            return None;
        }
        let (surplus, shortage) = (network.vertices, network.vertices + 1);
        network.vertices += 2;
        let total = self.total_surplus();
        for (vertex, &excess) in self.excess.iter().enumerate().filter(|entry| *entry.1 != 0) {
            let (from, to) = if excess > 0 { (surplus, vertex) } else { (vertex, shortage) };
            add_free_edges(&mut network, from, to, excess.abs());
        }
        let (sent, cost) = network.send(surplus, shortage, None).pop()?;
        if sent == total {
            return Some((network, self.cost_of_least + cost));
        }
        // An edge with no limit carries no more than the type holds, which may be what fell short.
        let is_any_full = network.pipes.iter().any(|pipe| pipe.flow == NO_LIMIT);
        assert!(total <= NO_LIMIT.into() || !is_any_full, "{FLOW_OVERFLOW}");
        None
    }

    /// What must be sent to even out the excess. No edge needs more room than that for it.
    #[inline]
    fn total_surplus(&self) -> i128 {
        self.excess.iter().map(|&excess| excess.max(0)).sum()
    }

    #[inline]
    fn answer(&mut self, network: &CostNetwork, amount: i128, cost: i128) -> (i64, i64) {
        let pipes = self.least.iter().zip(&network.pipes);
        let whole = |(least, pipe): (&i64, &Pipe<i64>)| least.checked_add(pipe.flow);
        self.flows = pipes.map(whole).collect::<Option<_>>().expect(FLOW_OVERFLOW);
        narrow((amount, cost))
    }
}

/// Adds as many edges of no cost as have this capacity together, and gives their indices.
#[inline]
fn add_free_edges(
    network: &mut CostNetwork,
    from: usize,
    to: usize,
    mut capacity: i128,
) -> Range<usize> {
    const HIGHEST_LIMIT: i128 = NO_LIMIT as i128 - 1;
    let first = network.pipes.len();
    while capacity > 0 {
        network.add_edge(from, to, capacity.min(HIGHEST_LIMIT) as i64, 0);
        capacity -= HIGHEST_LIMIT;
    }
    first..network.pipes.len()
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::views::view;
    use std::fmt::{self, Debug};

    /// Each edge with its flow in the last answer, or else `?`, and its bounds and cost:
    /// `BoundedNetwork { vertices: 2, edges: [0 -> 1: 2/1..=5 at 3], supplies: [2, -2] }`.
    impl Debug for BoundedNetwork {
        #[inline]
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let (mut edges, mut supplies) = (Vec::new(), self.excess.clone());
            for (edge, &Pipe { from, to, capacity, .. }) in self.spare.pipes.iter().enumerate() {
                let (least, cost) = (self.least[edge], self.spare.costs[edge]);
                let most = least.saturating_add(capacity);
                let flow = self.flows.get(edge).map_or("?".to_string(), i64::to_string);
                edges.push(view(move |f| {
                    write!(f, "{from} -> {to}: {flow}/{least}..={most} at {cost}")
                }));
                supplies[from] += i128::from(least);
                supplies[to] -= i128::from(least);
            }
            f.debug_struct("BoundedNetwork")
                .field("vertices", &self.spare.vertices)
                .field("edges", &edges)
                .field("supplies", &supplies)
                .finish()
        }
    }
}
