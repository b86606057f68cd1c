//! Library Checker: the nearest dominator of each vertex.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, edges, root) = input.read();
        let edges: Vec<(usize, usize)> = input.vec(edges);
        let mut parents = dominators(&Graph::directed(vertices, &edges), root);
        parents[root] = Some(root);
        out.list(parents.into_iter().map(|parent| parent.map_or(-1, |parent| parent as i64)));
    });
}
