//! Library Checker: a power of a power series.

use common::modular::Mod998244353 as Mint;
use common::polynomials::series_pow;

fn main() {
    common::run_stdio(|input, out| {
        let (count, exponent) = input.read();
        out.numbers(series_pow(&input.vec::<Mint>(count), exponent, count));
    });
}
