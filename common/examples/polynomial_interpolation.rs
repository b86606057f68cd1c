//! Library Checker: the polynomial through given points.

use common::modular::Mod998244353 as Mint;
use common::polynomials::interpolate;

fn main() {
    common::run_stdio(|input, out| {
        let count = input.read();
        out.numbers(interpolate(&input.vec::<Mint>(count), &input.vec(count)));
    });
}
