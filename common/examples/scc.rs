//! Library Checker: the strong components, in topological order.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, edges) = input.read();
        let edges: Vec<(usize, usize)> = input.vec(edges);
        let components = strongly_connected_components(&Graph::directed(vertices, &edges));
        out.line(components.len());
        for members in components {
            out.line((members.len(), members));
        }
    });
}
