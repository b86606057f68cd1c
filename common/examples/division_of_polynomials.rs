//! Library Checker: a quotient and a remainder of polynomials.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let (first, second) = input.read();
        let (one, other): (Vec<Mint>, Vec<Mint>) = (input.vec(first), input.vec(second));
        let (quotient, remainder) = divide_polynomials(&one, &other);
        out.line((quotient.len(), remainder.len()));
        out.line(quotient);
        out.line(remainder);
    });
}
