//! Library Checker: the convolution over disjoint unions.

use common::bitmask::subset_convolution;
use common::modular::Mod998244353 as Mint;

fn main() {
    common::run_stdio(|input, out| {
        let sets = 1 << input.read::<usize>();
        out.numbers(subset_convolution(&input.vec::<Mint>(sets), &input.vec(sets)));
    });
}
