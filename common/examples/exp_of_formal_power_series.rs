//! Library Checker: the exponential of a power series.

use common::modular::Mod998244353 as Mint;
use common::polynomials::series_exp;

fn main() {
    common::run_stdio(|input, out| {
        let count = input.read();
        out.numbers(series_exp(&input.vec::<Mint>(count), count));
    });
}
