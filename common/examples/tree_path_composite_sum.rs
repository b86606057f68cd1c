//! Library Checker: for each root, the sum of every vertex's value, mapped along its path there.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let vertices = input.read();
        let values: Vec<Mint> = input.vec(vertices);
        let edges: Vec<(usize, usize, (Mint, Mint))> = input.vec(vertices - 1);
        // A subtree's value is its sum, and how many vertices it has.
        let sums = reroot(
            &Graph::undirected(vertices, &edges),
            (Mint::new(0), 0_u32),
            |one, other| (one.0 + other.0, one.1 + other.1),
            |(sum, count), edge| (edge.weight.0 * sum + edge.weight.1 * count, count),
            |(sum, count), vertex| (sum + values[vertex], count + 1),
        );
        out.list(sums.into_iter().map(|(sum, _)| sum));
    });
}
