//! Library Checker: the lowest common ancestor of each pair.

use common::trees::{HeavyLight, RootedTree};

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, queries): (usize, usize) = input.read();
        let chains = HeavyLight::new(&RootedTree::from_parents(&input.vec(vertices - 1)));
        for _ in 0..queries {
            out.number(chains.lowest_common_ancestor(input.read(), input.read()));
        }
    });
}
