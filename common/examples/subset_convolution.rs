//! Library Checker: the convolution over disjoint unions.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let sets = 1 << input.read::<usize>();
        out.line(subset_convolution(&input.vec::<Mint>(sets), &input.vec(sets)));
    });
}
