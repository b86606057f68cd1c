//! Library Checker: the partition numbers up to a limit.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let ways: Vec<Mint> = partition_numbers(input.read());
        out.line(ways);
    });
}
