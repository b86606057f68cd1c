//! Library Checker: for each set, a sum over its partitions.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let sets = 1 << input.read::<usize>();
        out.line(set_exp(&input.vec::<Mint>(sets)));
    });
}
