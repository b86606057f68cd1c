//! Library Checker: the sum of Euler's totient up to 1e10.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        out.line(Mint::new(totient_sum(input.read())));
    });
}
