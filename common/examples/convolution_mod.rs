//! Library Checker: a product of polynomials.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let (first, second) = input.read();
        let (one, other): (Vec<Mint>, Vec<Mint>) = (input.vec(first), input.vec(second));
        out.line(convolve(&one, &other));
    });
}
