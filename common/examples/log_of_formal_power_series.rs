//! Library Checker: the logarithm of a power series.

use common::modular::Mod998244353 as Mint;
use common::polynomials::series_log;

fn main() {
    common::run_stdio(|input, out| {
        let count = input.read();
        out.numbers(series_log(&input.vec::<Mint>(count), count));
    });
}
