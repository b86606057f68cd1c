//! Library Checker: the groups of vertices that stay joined when any one vertex is removed.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, edges) = input.read();
        let edges: Vec<(usize, usize)> = input.vec(edges);
        let components = biconnected_components(&Graph::undirected(vertices, &edges));
        out.line(components.len());
        for component in components {
            out.line((component.len(), component));
        }
    });
}
