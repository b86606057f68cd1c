//! What `{:?}` prints. A view that needs private fields stands beside its type.

use super::{CostNetwork, Pipe};
use crate::views::view;
use std::fmt::{self, Debug};

/// Each edge with its flow, capacity and cost: `CostNetwork { vertices: 2, edges: [0 -> 1: 2/5 at 3] }`.
impl Debug for CostNetwork {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let edges = Vec::from_iter(self.pipes.iter().zip(&self.costs).map(|(pipe, cost)| {
            let Pipe { from, to, capacity, flow } = pipe;
            view(move |f| write!(f, "{from} -> {to}: {flow}/{capacity} at {cost}"))
        }));
        f.debug_struct("CostNetwork")
            .field("vertices", &self.vertices)
            .field("edges", &edges)
            .finish()
    }
}
