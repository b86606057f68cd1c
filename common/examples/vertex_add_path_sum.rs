//! Library Checker: sums along a tree's paths while its values change.

use common::prelude::*;

const ADD: u8 = 0;

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, queries): (usize, usize) = input.read();
        let mut values: Vec<i64> = input.vec(vertices);
        let edges: Vec<(usize, usize)> = input.vec(vertices - 1);
        let chains = HeavyLight::new(&RootedTree::new(&Graph::undirected(vertices, &edges), 0));
        // A value counts from the start of its subtree's range to the end, so the sum up to a
        // vertex's position is that of its path to the root.
        let mut steps = vec![0; vertices + 1];
        for (vertex, value) in values.iter().enumerate() {
            let subtree = chains.subtree(vertex);
            steps[subtree.start] += value;
            steps[subtree.end] -= value;
        }
        let mut sums = Fenwick::from_iter(steps);
        for _ in 0..queries {
            if input.read::<u8>() == ADD {
                let (vertex, amount): (usize, i64) = input.read();
                values[vertex] += amount;
                sums.add(chains.subtree(vertex).start, amount);
                sums.subtract(chains.subtree(vertex).end, amount);
            } else {
                let (one, other) = input.read();
                let top = chains.lca(one, other);
                let to_root = |vertex| sums.sum(..=chains.position(vertex));
                out.line(to_root(one) + to_root(other) - 2 * to_root(top) + values[top]);
            }
        }
    });
}
