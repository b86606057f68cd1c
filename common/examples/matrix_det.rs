//! Library Checker: a determinant modulo a prime.

use ac_library::ModInt998244353 as Mint;
use common::numbers::Matrix;

fn main() {
    common::run_stdio(|input, out| {
        let size = input.read();
        let rows = (0..size).map(|_| input.vec(size).into_iter().map(Mint::raw).collect());
        writeln!(out, "{}", Matrix::from_rows(rows.collect()).determinant());
    });
}
