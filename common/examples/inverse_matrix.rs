//! Library Checker: the inverse of a matrix.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let size = input.read();
        match Matrix::<Mint>::from_rows(input.grid(size, size)).inverse() {
            Some(inverse) => inverse.rows().iter().for_each(|row| out.numbers(row)),
            None => out.number(-1),
        }
    });
}
