//! Library Checker: a longest path in a weighted tree.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let vertices = input.read();
        let edges: Vec<(usize, usize, u64)> = input.vec(vertices - 1);
        let (length, path) = weighted_diameter(&Graph::undirected(vertices, &edges));
        out.line((length, path.len()));
        out.line(path);
    });
}
