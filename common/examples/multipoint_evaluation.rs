//! Library Checker: a polynomial at many points.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let (terms, points) = input.read();
        out.line(evaluate_at_all(&input.vec::<Mint>(terms), &input.vec(points)));
    });
}
