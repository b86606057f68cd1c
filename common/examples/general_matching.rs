//! Library Checker: a largest matching in any graph.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, edges) = input.read();
        let edges: Vec<(usize, usize)> = input.vec(edges);
        let pairs = general_matching(&Graph::undirected(vertices, &edges));
        out.line(pairs.len());
        for (one, other) in pairs {
            out.line((one, other));
        }
    });
}
