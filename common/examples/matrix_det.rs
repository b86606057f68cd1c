//! Library Checker: a determinant modulo a prime.

use common::modular::Mod998244353 as Mint;
use common::numbers::Matrix;

fn main() {
    common::run_stdio(|input, out| {
        let size = input.read();
        out.number(Matrix::<Mint>::from_rows(input.grid(size, size)).determinant());
    });
}
