//! Library Checker: the sums of subtrees while their values change.

use common::prelude::*;

const ADD: u8 = 0;

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, queries): (usize, usize) = input.read();
        let values: Vec<i64> = input.vec(vertices);
        let chains = HeavyLight::new(&RootedTree::from_parents(&input.vec(vertices - 1)));
        let mut by_position = vec![0; vertices];
        for (vertex, value) in values.into_iter().enumerate() {
            by_position[chains.position(vertex)] = value;
        }
        let mut sums = Fenwick::from_iter(by_position);
        for _ in 0..queries {
            if input.read::<u8>() == ADD {
                sums.add(chains.position(input.read()), input.read());
            } else {
                out.line(sums.sum(chains.subtree(input.read())));
            }
        }
    });
}
