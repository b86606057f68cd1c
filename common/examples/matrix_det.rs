//! Library Checker: a determinant modulo a prime.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let size = input.read();
        out.line(Matrix::<Mint>::from_rows(input.grid(size, size)).determinant());
    });
}
