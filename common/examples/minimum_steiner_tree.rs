//! Library Checker: the cheapest edges that join some vertices.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, edges) = input.read();
        let edges: Vec<(usize, usize, u64)> = input.vec(edges);
        let terminals = input.read();
        let (weight, chosen) =
            steiner_tree(&Graph::undirected(vertices, &edges), &input.vec(terminals)).unwrap();
        out.line((weight, chosen.len()));
        out.line(chosen);
    });
}
