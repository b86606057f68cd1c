//! Library Checker: the inverse of a power series.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let count = input.read();
        out.line(series_inverse(&input.vec::<Mint>(count), count));
    });
}
