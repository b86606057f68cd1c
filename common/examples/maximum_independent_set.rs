//! Library Checker: a largest set with no edge in it, among up to 40 vertices.
//!
//! The key has 40 bits, but few are reached: 20 choices leave a subset of the other 20 vertices.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, edges) = input.read();
        let mut neighbours = vec![BitSet::EMPTY; vertices];
        for (one, other) in input.vec::<(usize, usize)>(edges) {
            neighbours[one] = neighbours[one].with(other);
            neighbours[other] = neighbours[other].with(one);
        }
        // The best set within `allowed` has its lowest vertex, or does not.
        let mut best = memoise(BitSet::all(vertices), |best, allowed| -> BitSet {
            let Some(vertex) = allowed.lowest() else { return BitSet::EMPTY };
            let rest = allowed.without(vertex);
            let with = best.at(rest - neighbours[vertex]).with(vertex);
            std::cmp::max_by_key(with, best.at(rest), |set| set.len())
        });
        let chosen = best.at(BitSet::full(vertices));
        out.line(chosen.len());
        out.list(chosen);
    });
}
