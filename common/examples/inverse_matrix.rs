//! Library Checker: the inverse of a matrix.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let size = input.read();
        match Matrix::<Mint>::from_rows(input.grid(size, size)).inverse() {
            Some(inverse) => out.grid(inverse.rows()),
            None => out.line(-1),
        }
    });
}
