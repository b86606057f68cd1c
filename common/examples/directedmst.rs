//! Library Checker: the cheapest edges by which a root reaches every vertex.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, edges, root) = input.read();
        let edges: Vec<(usize, usize, i32)> = input.vec(edges);
        let chosen = cheapest_arborescence(&Graph::directed(vertices, &edges), root);
        let (mut total, mut parents) = (0, vec![root; vertices]);
        for edge in chosen.expect("the root reaches every vertex") {
            let (from, to, weight) = edges[edge];
            total += i64::from(weight);
            parents[to] = from;
        }
        out.line(total);
        out.line(parents);
    });
}
