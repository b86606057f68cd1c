//! Making a flow the cheapest in polynomial time, by Edmonds and Karp's capacity scaling.
//!
//! The change to the flow is a circulation, which is found for the highest bits of the rooms first.
//! With one more bit, twice that circulation is the cheapest but for at most one unit on each edge, so
//! m paths mend it.

use super::cheapest::NO_LIMIT;
use super::potentials::potentials_for;
use super::residual::Pipe;
use super::CostNetwork;

impl CostNetwork {
    /// Makes the flow the cheapest that brings as much to each vertex.
    #[inline]
    pub(super) fn make_cheapest(&mut self) {
        // Under these potentials no edge without a limit gains, so none is simply filled.
        let edges = self.pipes.iter().zip(&self.costs);
        let unlimited = edges.filter(|(pipe, _)| pipe.capacity == NO_LIMIT);
        let unlimited = unlimited.map(|(pipe, &cost)| (pipe.from, pipe.to, i128::from(cost)));
        self.potentials = potentials_for(self.vertices, &Vec::from_iter(unlimited))
            .expect("the cost has no least value, as a cycle with no limit gains");
        *self = self.mended().unwrap_or_else(|| self.cheapest_by_scaling());
    }

    #[inline]
    fn cheapest_by_scaling(&self) -> Self {
        let size =
            |pipe: &Pipe<i64>| if pipe.capacity == NO_LIMIT { pipe.flow } else { pipe.capacity };
        let bits = i64::BITS - self.pipes.iter().map(size).max().unwrap_or(0).leading_zeros();
        let (mut scaled, mut changes) = (self.clone(), vec![0; self.pipes.len()]);
        for shift in (0..bits).rev() {
            for (edge, &Pipe { capacity, flow, .. }) in self.pipes.iter().enumerate() {
                scaled.pipes[edge].capacity = (flow >> shift) + ((capacity - flow) >> shift);
                scaled.pipes[edge].flow = (flow >> shift) + 2 * changes[edge];
            }
            scaled = scaled.mended().expect("each edge needs at most one path");
            for (edge, pipe) in self.pipes.iter().enumerate() {
                changes[edge] = scaled.pipes[edge].flow - (pipe.flow >> shift);
            }
        }
        scaled
    }

    /// With the cheapest flow that brings as much to each vertex, unless that takes too many searches.
    ///
    /// Each edge is filled if its reduced cost is negative and emptied if that is positive, which leaves
    /// no cycle that gains. What some vertices then have too much is sent to those with too little.
    #[inline]
    fn mended(&self) -> Option<Self> {
        let (mut network, mut excess) = (self.clone(), vec![0; self.vertices]);
        for (pipe, &cost) in network.pipes.iter_mut().zip(&self.costs) {
            let reduced = i128::from(cost) + self.potentials[pipe.from] - self.potentials[pipe.to];
            if reduced != 0 {
                let more = if reduced < 0 { pipe.capacity } else { 0 } - pipe.flow;
                pipe.flow += more;
                excess[pipe.from] -= i128::from(more);
                excess[pipe.to] += i128::from(more);
            }
        }
        let (surplus, shortage) = network.add_ends(&excess);
        let searches = self.most_searches();
        let is_whole =
            network.send_by_paths(surplus, shortage, i128::MAX, searches, &mut |_, _| {});
        network.vertices = self.vertices;
        network.potentials.truncate(self.vertices);
        network.pipes.truncate(self.pipes.len());
        network.costs.truncate(self.pipes.len());
        is_whole.then_some(network)
    }

    /// Adds a vertex that feeds each excess, and one that drains each that is negative, and gives them.
    #[inline]
    pub(super) fn add_ends(&mut self, excess: &[i128]) -> (usize, usize) {
        let (surplus, shortage) = (self.vertices, self.vertices + 1);
        self.vertices += 2;
        self.potentials.resize(self.vertices, 0);
        for (vertex, &excess) in excess.iter().enumerate() {
            let (from, to) = if excess > 0 { (surplus, vertex) } else { (vertex, shortage) };
            // These edges are to be filled, so any cost will do. With a reduced cost of 0, one search
            // serves many of them.
            let cost = i64::try_from(self.potentials[to] - self.potentials[from]).unwrap_or(0);
            self.add_wide_edge(from, to, excess.abs(), cost);
        }
        (surplus, shortage)
    }
}
