//! Library Checker: the lowest common ancestor of each pair.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, queries): (usize, usize) = input.read();
        let chains = HeavyLight::new(&RootedTree::from_parents(&input.vec(vertices - 1)));
        for _ in 0..queries {
            out.line(chains.lca(input.read(), input.read()));
        }
    });
}
