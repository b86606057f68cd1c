//! Library Checker: a matrix to a power of up to 1e18.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let (size, exponent) = input.read();
        out.grid(Matrix::<Mint>::from_rows(input.grid(size, size)).pow(exponent).rows());
    });
}
