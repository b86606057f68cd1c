//! Library Checker: a determinant modulo a prime.

use common::matrices::Matrix;
use common::modular::Mod998244353 as Mint;

fn main() {
    common::run_stdio(|input, out| {
        let size = input.read();
        out.number(Matrix::<Mint>::from_rows(input.grid(size, size)).determinant());
    });
}
