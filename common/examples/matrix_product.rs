//! Library Checker: a product of matrices.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let (rows, depth, columns) = input.read();
        let left = Matrix::<Mint>::from_rows(input.grid(rows, depth));
        let right = Matrix::<Mint>::from_rows(input.grid(depth, columns));
        out.grid((left * right).rows());
    });
}
