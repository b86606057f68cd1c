//! Library Checker: a row of the Stirling numbers of the second kind.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let row: Vec<Mint> = stirling_second_kind(input.read());
        out.line(row);
    });
}
