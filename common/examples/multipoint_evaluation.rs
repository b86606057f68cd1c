//! Library Checker: a polynomial at many points.

use common::modular::Mod998244353 as Mint;
use common::polynomials::evaluate_at_all;

fn main() {
    common::run_stdio(|input, out| {
        let (terms, points) = input.read();
        out.numbers(evaluate_at_all(&input.vec::<Mint>(terms), &input.vec(points)));
    });
}
