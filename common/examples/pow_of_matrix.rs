//! Library Checker: a matrix to a power of up to 1e18.

use ac_library::ModInt998244353 as Mint;
use common::numbers::Matrix;

fn main() {
    common::run_stdio(|input, out| {
        let (size, exponent) = input.read();
        let rows = (0..size).map(|_| input.vec(size).into_iter().map(Mint::raw).collect());
        for row in Matrix::from_rows(rows.collect()).power(exponent).rows() {
            out.list(row);
        }
    });
}
