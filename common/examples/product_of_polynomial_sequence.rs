//! Library Checker: the product of many polynomials.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let polynomials = input.tests().map(|_| {
            let degree: usize = input.read();
            input.vec::<Mint>(degree + 1)
        });
        out.line(convolve_all(polynomials));
    });
}
