//! Library Checker: a product of polynomials.

use common::modular::Mod998244353 as Mint;
use common::polynomials::convolve;

fn main() {
    common::run_stdio(|input, out| {
        let (first, second) = input.read();
        let (one, other): (Vec<Mint>, Vec<Mint>) = (input.vec(first), input.vec(second));
        out.numbers(convolve(&one, &other));
    });
}
