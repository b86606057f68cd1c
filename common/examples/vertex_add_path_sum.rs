//! Library Checker: sums along a tree's paths while its values change.

use ac_library::FenwickTree;
use common::graphs::Graph;
use common::trees::{HeavyLight, RootedTree};

const ADD: u8 = 0;

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, queries): (usize, usize) = input.read();
        let values: Vec<i64> = input.vec(vertices);
        let edges: Vec<(usize, usize)> = input.vec(vertices - 1);
        let chains = HeavyLight::new(&RootedTree::new(&Graph::undirected(vertices, &edges), 0));
        let mut sums = FenwickTree::new(vertices, 0_i64);
        for (vertex, value) in values.into_iter().enumerate() {
            sums.add(chains.position(vertex), value);
        }
        for _ in 0..queries {
            if input.read::<u8>() == ADD {
                sums.add(chains.position(input.read()), input.read::<i64>());
            } else {
                let path = chains.path(input.read(), input.read());
                writeln!(
                    out,
                    "{}",
                    path.into_iter().map(|part| sums.sum(part.positions)).sum::<i64>()
                );
            }
        }
    });
}
