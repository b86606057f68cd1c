//! Library Checker: a power of a power series.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let (count, exponent) = input.read();
        out.line(series_pow(&input.vec::<Mint>(count), exponent, count));
    });
}
