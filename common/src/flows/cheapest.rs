//! The cheapest flow of each size. Tested against trying every flow.

use super::maximum::send_most;
use super::potentials::{PathCost, PrimalDual};
use super::residual::{check_ends, Pipe, Residual};
use std::ops::Range;

pub(super) const NO_LIMIT: i64 = i64::MAX;
pub(super) const FLOW_OVERFLOW: &str = "the flow overflows an i64";
/// Scaling may need a search for each edge and each bit, but an ordinary network is done without it in
/// fewer searches than this for each edge.
const SEARCHES_FOR_AN_EDGE: usize = 2;

/// A network whose edges have a cost for each unit that they carry, and the flow in it so far.
///
/// Costs may be negative. Flow is then also sent round any cycle that gains, as that makes the whole
/// cheaper. `i64::MAX` may stand for a capacity with no limit. A cost may be any `i64`: where a path
/// might cost over 2^60, costs are added up in `i128`, which is a little slower.
///
/// Flow goes along the cheapest paths first, by the primal-dual method. A search takes O(n + m log m), and
/// O(n) for each path that it uses. No more paths are used than units are sent, unless a cycle gains.
/// After 2m searches it turns to capacity scaling, so that capacities up to U need O(m log U) searches at
/// worst; only a slope may need more. If an edge is new and has a negative cost, or was added after some
/// flow was sent, it may first take O(n m log n).
///
/// # Panics
/// As a [`FlowNetwork`](super::FlowNetwork) does; if a flow or its cost does not fit an `i64`; or if a
/// cycle with no limit gains.
#[doc(alias = "MinCostFlow", alias = "MinCostFlowGraph", alias = "MCMF")]
#[derive(Clone)]
pub struct CostNetwork {
    pub(super) vertices: usize,
    pub(super) pipes: Vec<Pipe<i64>>,
    pub(super) costs: Vec<i64>,
    /// The potentials after the last flow was sent, which spare the next a search.
    pub(super) potentials: Vec<i128>,
}

impl CostNetwork {
    /// A network of so many vertices, with no edges. O(1).
    #[inline]
    pub fn new(vertices: usize) -> Self {
        Self { vertices, pipes: Vec::new(), costs: Vec::new(), potentials: Vec::new() }
    }

    /// Adds an edge that goes one way, and gives its index. Those count from 0. O(1).
    #[inline]
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: i64, cost: i64) -> usize {
        self.pipes.push(Pipe::new(self.vertices, from, to, capacity));
        self.costs.push(cost);
        self.pipes.len() - 1
    }

    /// What an edge carries. O(1).
    #[inline]
    pub fn flow_on(&self, edge: usize) -> i64 {
        self.pipes[edge].flow
    }

    /// Every edge, at its index, with what it carries. O(1).
    #[inline]
    pub fn edges(&self) -> &[Pipe<i64>] {
        &self.pipes
    }

    /// Sends as much more as can be sent, as cheaply as can be, and gives that amount and its cost.
    /// Edges may be added between calls.
    #[inline]
    #[track_caller]
    pub fn max_flow(&mut self, source: usize, sink: usize) -> (i64, i64) {
        self.send_and_price(source, sink, i128::MAX)
    }

    /// Sends up to `limit` more, as cheaply as can be, and gives that amount and its cost. If less is
    /// sent, the limit cannot be reached.
    #[inline]
    #[track_caller]
    pub fn flow_up_to(&mut self, source: usize, sink: usize, limit: i64) -> (i64, i64) {
        self.send_and_price(source, sink, limit.into())
    }

    /// Sends what `max_flow` does, and gives the least cost of each amount on the way. That is a convex
    /// function, and these are its corners `(amount, cost)`, from the amount 0 to the greatest.
    /// Each takes a search of its own. There may be as many as units, even 2^(n/2) with large capacities.
    #[inline]
    #[track_caller]
    pub fn slope(&mut self, source: usize, sink: usize) -> Vec<(i64, i64)> {
        self.corners(source, sink, i128::MAX)
    }

    /// Sends up to `limit` more, and gives the corners `(amount, cost)` of the least cost of each amount
    /// on the way, in the time that `slope` takes for them.
    #[inline]
    #[track_caller]
    pub fn slope_up_to(&mut self, source: usize, sink: usize, limit: i64) -> Vec<(i64, i64)> {
        self.corners(source, sink, limit.into())
    }

    #[inline]
    #[track_caller]
    fn send_and_price(&mut self, source: usize, sink: usize, limit: i128) -> (i64, i64) {
        let before = Vec::from_iter(self.pipes.iter().map(|pipe| pipe.flow));
        let (amount, mut total) = (self.send(source, sink, limit), 0);
        for ((pipe, before), &cost) in self.pipes.iter().zip(before).zip(&self.costs) {
            total = plus_product(total, pipe.flow - before, cost.into());
        }
        narrow((amount, total))
    }

    #[inline]
    #[track_caller]
    fn corners(&mut self, source: usize, sink: usize, limit: i128) -> Vec<(i64, i64)> {
        // The amount 0 has a cost if a cycle gains.
        let (mut amount, mut cost) = (0, self.send_and_price(source, sink, 0).1.into());
        let (mut corners, mut last_price) = (vec![(amount, cost)], None);
        self.send_by_paths(source, sink, limit, usize::MAX, &mut |more, price| {
            amount += i128::from(more);
            cost = plus_product(cost, more, price);
            if last_price.replace(price) == Some(price) {
                corners.pop();
            }
            corners.push((amount, cost));
        });
        corners.into_iter().map(narrow).collect()
    }

    /// Sends up to `limit` as cheaply as can be, in polynomial time, and gives that amount.
    #[inline]
    #[track_caller]
    pub(super) fn send(&mut self, source: usize, sink: usize, limit: i128) -> i128 {
        check_ends(self.vertices, source, sink);
        if self.costs.iter().all(|&cost| cost == 0) {
            return self.send_at_any_cost(source, sink, limit);
        }
        let (searches, mut amount) = (self.most_searches(), 0);
        let count = &mut |more, _| amount += i128::from(more);
        if !self.send_by_paths(source, sink, limit, searches, count) {
            amount += self.send_at_any_cost(source, sink, limit - amount);
            self.make_cheapest();
        }
        amount
    }

    #[inline]
    pub(super) fn most_searches(&self) -> usize {
        SEARCHES_FOR_AN_EDGE * self.pipes.len()
    }

    /// Sends up to `limit` along the cheapest paths, and reports each search's amount and the cost of a
    /// unit of it. False if it gave up, as more than so many searches found a path.
    #[inline]
    pub(super) fn send_by_paths(
        &mut self,
        source: usize,
        sink: usize,
        limit: i128,
        searches: usize,
        report: &mut dyn FnMut(i64, i128),
    ) -> bool {
        let sizes = self.costs.iter().map(|&cost| i128::from(cost).abs());
        let dearest_path = sizes.clone().max().unwrap_or(0) * self.vertices as i128;
        if dearest_path.min(sizes.sum()) <= i64::MOST_PATH_COST {
            self.send_in::<i64>(source, sink, limit, searches, report)
        } else {
            self.send_in::<i128>(source, sink, limit, searches, report)
        }
    }

    fn send_in<P: PathCost>(
        &mut self,
        source: usize,
        sink: usize,
        mut limit: i128,
        searches: usize,
        report: &mut dyn FnMut(i64, i128),
    ) -> bool {
        let mut primal_dual = self.primal_dual::<P>().unwrap_or_else(|| {
            self.make_cheapest();
            self.primal_dual().expect("no cycle with room has a negative cost")
        });
        let mut searched = 0;
        while limit > 0 && searched <= searches {
            let Some((more, price)) = primal_dual.send_cheapest(source, sink, at_once(limit))
            else {
                break;
            };
            report(more, price);
            limit -= i128::from(more);
            searched += 1;
        }
        primal_dual.residual.write_flows(&mut self.pipes);
        self.potentials = primal_dual.into_potentials();
        searched <= searches
    }

    #[inline]
    fn primal_dual<P: PathCost>(&mut self) -> Option<PrimalDual<P>> {
        self.potentials.resize(self.vertices, 0);
        PrimalDual::new(&self.pipes, &self.costs, &self.potentials)
    }

    #[inline]
    fn send_at_any_cost(&mut self, source: usize, sink: usize, limit: i128) -> i128 {
        let (mut residual, mut sent) =
            (Residual::new(self.vertices, self.pipes.iter().copied()), 0);
        while sent < limit {
            let more = send_most(&mut residual, source, sink, at_once(limit - sent));
            sent += i128::from(more);
            if more < NO_LIMIT {
                break;
            }
        }
        residual.write_flows(&mut self.pipes);
        sent
    }

    /// Adds as many edges with a limit as have this capacity together, and gives their indices.
    #[inline]
    pub(super) fn add_wide_edge(
        &mut self,
        from: usize,
        to: usize,
        mut capacity: i128,
        cost: i64,
    ) -> Range<usize> {
        const HIGHEST_LIMIT: i128 = NO_LIMIT as i128 - 1;
        let first = self.pipes.len();
        while capacity > 0 {
            self.add_edge(from, to, capacity.min(HIGHEST_LIMIT) as i64, cost);
            capacity -= HIGHEST_LIMIT;
        }
        first..self.pipes.len()
    }
}

/// As much of an amount as can be sent in one go.
#[inline]
fn at_once(amount: i128) -> i64 {
    amount.min(NO_LIMIT.into()) as i64
}

#[inline]
pub(super) fn plus_product(total: i128, amount: i64, price: i128) -> i128 {
    let product = price.checked_mul(amount.into());
    product.and_then(|product| total.checked_add(product)).expect("the cost of the flow overflows")
}

#[inline]
pub(super) fn narrow((amount, cost): (i128, i128)) -> (i64, i64) {
    let amount = amount.try_into().expect(FLOW_OVERFLOW);
    (amount, cost.try_into().expect("the cost of the flow overflows an i64"))
}
