//! Library Checker: a largest matching between two sides.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (lefts, rights, count): (usize, usize, usize) = input.read();
        let edges: Vec<(usize, usize)> = input.vec(count);
        let pairs = bipartite_matching(&Graph::directed(lefts.max(rights), &edges));
        out.line(pairs.len());
        for (left, right) in pairs {
            out.line((left, right));
        }
    });
}
