//! Library Checker: the coefficients of f(x + c).

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let (count, shift): (usize, Mint) = input.read();
        out.line(taylor_shift(&input.vec(count), shift));
    });
}
