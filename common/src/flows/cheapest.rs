//! The cheapest flow of each size. Tested against trying every flow.

use super::potentials::{potentials_for, PathCost, PrimalDual};
use super::residual::{check_ends, Pipe};

pub(super) const NO_LIMIT: i64 = i64::MAX;
pub(super) const FLOW_OVERFLOW: &str = "the flow overflows an i64";
const NO_CYCLE_GAINS: &str = "no cycle with room has a negative cost";

/// A network whose edges have a cost for each unit that they carry, and the flow in it so far.
///
/// Costs may be negative. Flow is then also sent round any cycle that gains, as that makes the whole
/// cheaper. `i64::MAX` may stand for a capacity with no limit. A cost may be any `i64`: where a path
/// might cost over 2^60, costs are added up in `i128`, which is a little slower.
///
/// Sending takes O(n + m log m) for each path that it uses, of which there are at most as many as units.
/// If an edge is new and has a negative cost, or was added after some flow was sent, it may first take
/// O(n m log n). With a cycle that gains, it may use a path for each unit that the edges can carry.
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
    potentials: Vec<i128>,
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
        let corners = self.send(source, sink, None);
        narrow(corners[corners.len() - 1])
    }

    /// Sends up to `limit` more, as cheaply as can be, and gives that amount and its cost. If less is
    /// sent, the limit cannot be reached.
    #[inline]
    #[track_caller]
    pub fn flow_up_to(&mut self, source: usize, sink: usize, limit: i64) -> (i64, i64) {
        let corners = self.send(source, sink, Some(limit.into()));
        narrow(corners[corners.len() - 1])
    }

    /// Sends what `max_flow` does, and gives the least cost of each amount on the way. That is a convex
    /// function, and these are its corners `(amount, cost)`, from the amount 0 to the greatest.
    #[inline]
    #[track_caller]
    pub fn slope(&mut self, source: usize, sink: usize) -> Vec<(i64, i64)> {
        self.send(source, sink, None).into_iter().map(narrow).collect()
    }

    /// Sends up to `limit` more, and gives the corners `(amount, cost)` of the least cost of each amount
    /// on the way.
    #[inline]
    #[track_caller]
    pub fn slope_up_to(&mut self, source: usize, sink: usize, limit: i64) -> Vec<(i64, i64)> {
        self.send(source, sink, Some(limit.into())).into_iter().map(narrow).collect()
    }

    /// Gives the corners of the slope, of which there is at least one.
    #[inline]
    #[track_caller]
    pub(super) fn send(
        &mut self,
        source: usize,
        sink: usize,
        limit: Option<i128>,
    ) -> Vec<(i128, i128)> {
        check_ends(self.vertices, source, sink);
        let sizes = self.costs.iter().map(|&cost| i128::from(cost).abs());
        let dearest_path = sizes.clone().max().unwrap_or(0) * self.vertices as i128;
        if dearest_path.min(sizes.sum()) <= i64::MOST_PATH_COST {
            self.send_in::<i64>(source, sink, limit)
        } else {
            self.send_in::<i128>(source, sink, limit)
        }
    }

    fn send_in<P: PathCost>(
        &mut self,
        source: usize,
        sink: usize,
        limit: Option<i128>,
    ) -> Vec<(i128, i128)> {
        let (mut amount, mut cost) = (0, 0);
        let mut primal_dual = self.primal_dual::<P>().unwrap_or_else(|| {
            cost = self.fill_gaining_cycles::<P>();
            self.primal_dual().expect(NO_CYCLE_GAINS)
        });
        let (mut corners, mut last_price) = (vec![(amount, cost)], None);
        loop {
            let wanted =
                limit.map_or(NO_LIMIT, |limit| (limit - amount).min(NO_LIMIT.into()) as i64);
            if wanted <= 0 {
                break;
            }
            let Some((more, price)) = primal_dual.send_cheapest(source, sink, wanted) else {
                break;
            };
            amount += i128::from(more);
            cost = plus_product(cost, more, price);
            if last_price.replace(price) == Some(price) {
                corners.pop();
            }
            corners.push((amount, cost));
        }
        primal_dual.residual.write_flows(&mut self.pipes);
        self.potentials = primal_dual.into_potentials();
        corners
    }

    #[inline]
    fn primal_dual<P: PathCost>(&mut self) -> Option<PrimalDual<P>> {
        self.potentials.resize(self.vertices, 0);
        PrimalDual::new(&self.pipes, &self.costs, &self.potentials)
    }

    /// Makes the flow the cheapest that brings as much to each vertex, and gives the change in cost.
    ///
    /// Each edge is first filled if its reduced cost is negative, and otherwise emptied, which leaves no
    /// cycle that gains. What one end then has too much is sent, as cheaply as can be, to where there is
    /// too little. The potentials are chosen so that no edge without a limit is filled.
    #[inline]
    fn fill_gaining_cycles<P: PathCost>(&mut self) -> i128 {
        let unlimited =
            self.pipes.iter().zip(&self.costs).filter(|(pipe, _)| pipe.capacity == NO_LIMIT);
        let unlimited =
            Vec::from_iter(unlimited.map(|(pipe, &cost)| (pipe.from, pipe.to, P::from(cost))));
        let potentials = potentials_for(self.vertices, &unlimited)
            .expect("the cost has no least value, as a cycle with no limit gains");
        let (surplus, shortage) = (self.vertices, self.vertices + 1);
        let mut greedy = Self { vertices: self.vertices + 2, ..self.clone() };
        for (edge, &Pipe { from, to, capacity, flow }) in self.pipes.iter().enumerate() {
            let gains = P::from(self.costs[edge]) + potentials[from] < potentials[to];
            greedy.pipes[edge].flow = if gains { capacity } else { 0 };
            let more = greedy.pipes[edge].flow - flow;
            if more != 0 {
                let (tail, head) = if more > 0 { (from, to) } else { (to, from) };
                greedy.add_edge(surplus, head, more.abs(), 0);
                greedy.add_edge(tail, shortage, more.abs(), 0);
            }
        }
        let mut primal_dual = greedy.primal_dual::<P>().expect(NO_CYCLE_GAINS);
        while primal_dual.send_cheapest(surplus, shortage, NO_LIMIT).is_some() {}
        primal_dual.residual.write_flows(&mut greedy.pipes);
        let mut change = 0;
        for ((pipe, found), &cost) in self.pipes.iter_mut().zip(&greedy.pipes).zip(&self.costs) {
            change = plus_product(change, found.flow - pipe.flow, cost.into());
            pipe.flow = found.flow;
        }
        self.potentials = primal_dual.into_potentials();
        change
    }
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
