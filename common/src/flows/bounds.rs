//! Flows with lower bounds. Tested against trying every flow.
//!
//! Each edge first carries the amount within its bounds that is nearest to 0, which leaves some vertices
//! with too much and others with too little. The bounds can be kept just if a flow in the room that is
//! left evens those out.

use super::cheapest::{narrow, plus_product, FLOW_OVERFLOW, NO_LIMIT};
use super::potentials::potentials_for;
use super::residual::check_ends;
use super::CostNetwork;
use std::ops::RangeInclusive;

/// A network in which each edge must carry an amount within its bounds, at a cost for each unit. A
/// negative amount goes against the edge, and its cost has the other sign. `i64::MAX` may stand for no
/// upper bound, and `i64::MIN` or `-i64::MAX` for no lower one.
///
/// Each question is answered afresh, with `None` if the bounds cannot be kept. It takes the time of a
/// [`CostNetwork`]'s `max_flow`, which capacity scaling keeps polynomial: O(m log U) searches at worst, for
/// bounds and supplies up to U. If every cost is 0, it takes a `FlowNetwork`'s time.
///
/// # Panics
/// As a `CostNetwork` of two more vertices does, on bounds that run backward, or on a cost of `i64::MIN`
/// with a negative bound.
#[doc(alias = "LowerBoundFlow", alias = "BFlow", alias = "Circulation")]
#[derive(Clone)]
pub struct BoundedNetwork {
    edges: Vec<BoundedEdge>,
    supplies: Vec<i128>,
    /// From the last answer, if there was one.
    flows: Option<Vec<i64>>,
}

#[derive(Clone, Copy)]
struct BoundedEdge {
    from: usize,
    to: usize,
    least: i64,
    most: i64,
    cost: i64,
}

impl BoundedEdge {
    #[inline]
    fn first_flow(self) -> i64 {
        0.clamp(self.least, self.most)
    }

    #[inline]
    fn has_no_least(self) -> bool {
        self.least <= -NO_LIMIT
    }
}

impl BoundedNetwork {
    /// A network of so many vertices, with no edges. O(n).
    #[inline]
    pub fn new(vertices: usize) -> Self {
        Self { edges: Vec::new(), supplies: vec![0; vertices], flows: None }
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
        let (vertices, (least, most)) = (self.supplies.len(), bounds.into_inner());
        assert!(from.max(to) < vertices, "the edge ({from}, {to}) leaves 0..{vertices}");
        assert!(least <= most, "the bounds {least}..={most} are backward");
        assert!(least >= 0 || cost != i64::MIN, "the cost of a negative flow overflows an i64");
        self.edges.push(BoundedEdge { from, to, least, most, cost });
        self.edges.len() - 1
    }

    /// Requires `amount` more to leave a vertex than enters it. A demand is a negative supply. O(1).
    #[inline]
    pub fn add_supply(&mut self, vertex: usize, amount: i64) {
        self.supplies[vertex] += i128::from(amount);
    }

    /// The least cost of a flow with no source and no sink, but for the supplies.
    #[inline]
    pub fn circulate(&mut self) -> Option<i64> {
        Some(narrow((0, self.circulate_wide()?)).1)
    }

    /// What `circulate` gives, for a cost that need only fit an `i128`.
    #[inline]
    pub fn circulate_wide(&mut self) -> Option<i128> {
        let (network, excess) = self.start();
        Some(self.answer(&balance(network, &excess)?))
    }

    /// The greatest amount that can go from the source to the sink, and its least cost. An amount is
    /// never negative.
    #[inline]
    #[track_caller]
    pub fn max_flow(&mut self, source: usize, sink: usize) -> Option<(i64, i64)> {
        let (mut network, amount) = self.any_flow(source, sink)?;
        let more = network.send(source, sink, i128::MAX);
        Some(narrow((amount + more, self.answer(&network))))
    }

    /// The least amount that can go from the source to the sink, and its least cost. An amount is never
    /// negative.
    #[inline]
    #[track_caller]
    pub fn min_flow(&mut self, source: usize, sink: usize) -> Option<(i64, i64)> {
        let (mut network, amount) = self.any_flow(source, sink)?;
        let less = network.send(sink, source, amount);
        Some(narrow((amount - less, self.answer(&network))))
    }

    /// What an edge carries in the last answer. O(1).
    ///
    /// # Panics
    /// If that was `None`, or came before the edge.
    #[inline]
    #[track_caller]
    pub fn flow_on(&self, edge: usize) -> i64 {
        let flow = self.flows.as_ref().and_then(|flows| flows.get(edge));
        *flow.expect("no flow has been found for that edge")
    }

    /// For each vertex, a potential that proves the last answer the cheapest: the dual solution. An edge's
    /// `cost + potentials[from] - potentials[to]` is positive only if it carries its least, and negative
    /// only if it carries its most. Each is the least cost of a path with room that ends there, so it is
    /// at most 0. O(n m log n), but usually far less.
    ///
    /// # Panics
    /// If that answer was `None` or came before some edge, or if a potential does not fit an `i64`.
    #[inline]
    #[track_caller]
    pub fn potentials(&self) -> Vec<i64> {
        let flows = self.flows.as_ref().filter(|flows| flows.len() == self.edges.len());
        let potentials = self.potentials_of(flows.expect("no flow has been found for these edges"));
        let narrowed = |wide: i128| wide.try_into().expect("a potential overflows an i64");
        potentials.into_iter().map(narrowed).collect()
    }

    /// The flows are the cheapest that fit the type, so a cycle gains only if cheaper ones do not fit.
    #[inline]
    fn potentials_of(&self, flows: &[i64]) -> Vec<i128> {
        let mut with_room = Vec::new();
        for (edge, &flow) in self.edges.iter().zip(flows) {
            if flow < edge.most || edge.most == NO_LIMIT {
                with_room.push((edge.from, edge.to, i128::from(edge.cost)));
            }
            if flow > edge.least || edge.has_no_least() {
                with_room.push((edge.to, edge.from, -i128::from(edge.cost)));
            }
        }
        potentials_for(self.supplies.len(), &with_room).expect(FLOW_OVERFLOW)
    }

    /// Forgets the last answer. It gives the room that the first flows leave, and what each vertex then has
    /// too much. After the edges comes one that runs against each with a negative bound.
    #[inline]
    fn start(&mut self) -> (CostNetwork, Vec<i128>) {
        self.flows = None;
        let (mut network, mut excess) =
            (CostNetwork::new(self.supplies.len()), self.supplies.clone());
        for edge in &self.edges {
            let flow = edge.first_flow();
            let room = if edge.most == NO_LIMIT { NO_LIMIT } else { edge.most - flow };
            network.add_edge(edge.from, edge.to, room, edge.cost);
            excess[edge.from] -= i128::from(flow);
            excess[edge.to] += i128::from(flow);
        }
        for edge in self.edges.iter().filter(|edge| edge.least < 0) {
            let room = if edge.has_no_least() { NO_LIMIT } else { edge.first_flow() - edge.least };
            network.add_edge(edge.to, edge.from, room, -edge.cost);
        }
        (network, excess)
    }

    /// A flow that is the cheapest for its amount, with that amount. It is a circulation through more
    /// edges, from the sink back to the source.
    #[inline]
    #[track_caller]
    fn any_flow(&mut self, source: usize, sink: usize) -> Option<(CostNetwork, i128)> {
        check_ends(self.supplies.len(), source, sink);
        let (mut network, excess) = self.start();
        let ways_back = network.add_wide_edge(sink, source, total_surplus(&excess), 0);
        let (mut network, mut amount) = (balance(network, &excess)?, 0);
        for back in &mut network.pipes[ways_back] {
            amount += i128::from(back.flow);
            (back.capacity, back.flow) = (0, 0);
        }
        Some((network, amount))
    }

    /// Keeps each edge's whole flow, and gives the cost.
    #[inline]
    fn answer(&mut self, network: &CostNetwork) -> i128 {
        let mut against = self.edges.len();
        let (mut flows, mut total) = (Vec::new(), 0);
        for (edge, pipe) in self.edges.iter().zip(&network.pipes) {
            let mut more = pipe.flow;
            if edge.least < 0 {
                more -= network.pipes[against].flow;
                against += 1;
            }
            let flow = edge.first_flow().checked_add(more).expect(FLOW_OVERFLOW);
            total = plus_product(total, flow, edge.cost.into());
            flows.push(flow);
        }
        if is_any_at_no_limit(network) {
            // This panics if such an edge ought to carry more.
            self.potentials_of(&flows);
        }
        self.flows = Some(flows);
        total
    }
}

/// Evens out the excess as cheaply as can be.
#[inline]
fn balance(mut network: CostNetwork, excess: &[i128]) -> Option<CostNetwork> {
    if excess.iter().sum::<i128>() != 0 {
        return None;
    }
    let (total, (surplus, shortage)) = (total_surplus(excess), network.add_ends(excess));
    if network.send(surplus, shortage, total) == total {
        return Some(network);
    }
    // An edge with no limit carries no more than the type holds, which may be what fell short.
    assert!(total <= NO_LIMIT.into() || !is_any_at_no_limit(&network), "{FLOW_OVERFLOW}");
    None
}

/// What must be sent to even out the excess. No edge needs more room than that for it.
#[inline]
fn total_surplus(excess: &[i128]) -> i128 {
    excess.iter().map(|&excess| excess.max(0)).sum()
}

#[inline]
fn is_any_at_no_limit(network: &CostNetwork) -> bool {
    network.pipes.iter().any(|pipe| pipe.flow == NO_LIMIT)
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
            let edges = Vec::from_iter(self.edges.iter().enumerate().map(|(index, edge)| {
                let BoundedEdge { from, to, least, most, cost } = edge;
                let flow = self.flows.as_ref().and_then(|flows| flows.get(index));
                let flow = flow.map_or("?".to_string(), i64::to_string);
                view(move |f| write!(f, "{from} -> {to}: {flow}/{least}..={most} at {cost}"))
            }));
            f.debug_struct("BoundedNetwork")
                .field("vertices", &self.supplies.len())
                .field("edges", &edges)
                .field("supplies", &self.supplies)
                .finish()
        }
    }
}
