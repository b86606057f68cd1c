//! Library Checker: the cheapest flow with supplies and bounds, and the potentials that prove it.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, edges) = input.read();
        let mut network = BoundedNetwork::new(vertices);
        for vertex in 0..vertices {
            network.add_supply(vertex, input.read());
        }
        for _ in 0..edges {
            let (from, to, least, most, cost) = input.read();
            network.add_edge(from, to, least..=most, cost);
        }
        if let Some(cost) = network.circulate_wide() {
            out.line(cost);
            out.lines(network.potentials());
            out.lines((0..edges).map(|edge| network.flow_on(edge)));
        } else {
            out.line("infeasible");
        }
    });
}
