//! Library Checker: the polynomial through given points.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let count = input.read();
        out.line(interpolate(&input.vec::<Mint>(count), &input.vec(count)));
    });
}
