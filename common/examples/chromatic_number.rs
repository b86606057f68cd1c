//! Library Checker: the fewest colours for a graph of up to 20 vertices.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, edges) = input.read();
        let edges: Vec<(usize, usize)> = input.vec(edges);
        out.line(chromatic_number(&Graph::undirected(vertices, &edges)).unwrap());
    });
}
