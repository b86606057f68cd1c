//! Library Checker: a lightest tree that joins all vertices.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, edges) = input.read();
        let edges: Vec<(usize, usize, u64)> = input.vec(edges);
        let chosen = minimum_spanning_forest(&Graph::undirected(vertices, &edges));
        out.line(chosen.iter().map(|&index| edges[index].2).sum::<u64>());
        out.line(chosen);
    });
}
