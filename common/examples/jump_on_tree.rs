//! Library Checker: the kth vertex of each path.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, queries): (usize, usize) = input.read();
        let edges: Vec<(usize, usize)> = input.vec(vertices - 1);
        let chains = HeavyLight::new(&RootedTree::new(&Graph::undirected(vertices, &edges), 0));
        for _ in 0..queries {
            let reached = chains.jump(input.read(), input.read(), input.read());
            out.line_or(reached, -1);
        }
    });
}
