//! Library Checker: the inverse of a power series.

use common::modular::Mod998244353 as Mint;
use common::polynomials::series_inverse;

fn main() {
    common::run_stdio(|input, out| {
        let count = input.read();
        out.numbers(series_inverse(&input.vec::<Mint>(count), count));
    });
}
