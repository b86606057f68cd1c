//! Library Checker: a largest matching between two sides.

use common::graphs::maximum_matching;

fn main() {
    common::run_stdio(|input, out| {
        let (lefts, rights, edges) = input.read();
        let pairs = maximum_matching(lefts, rights, &input.vec(edges));
        writeln!(out, "{}", pairs.len());
        for (left, right) in pairs {
            out.numbers([left, right]);
        }
    });
}
