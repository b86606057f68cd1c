//! Library Checker: a walk that takes every edge once.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        for _ in input.tests() {
            let (vertices, edges) = input.read();
            let edges: Vec<(usize, usize)> = input.vec(edges);
            match euler_trail(&Graph::directed(vertices, &edges)) {
                Some(trail) => {
                    out.yes_no(true);
                    out.line(trail.vertices);
                    out.line(trail.edges);
                }
                None => out.yes_no(false),
            }
        }
    });
}
