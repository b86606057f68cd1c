//! Library Checker: a row of the signed Stirling numbers of the first kind.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let mut row: Vec<Mint> = stirling_first_kind(input.read());
        for entry in row.iter_mut().rev().skip(1).step_by(2) {
            *entry = -*entry;
        }
        out.line(row);
    });
}
