//! Library Checker: for each set, a sum over its partitions.

use common::bitmask::set_exp;
use common::modular::Mod998244353 as Mint;

fn main() {
    common::run_stdio(|input, out| {
        let sets = 1 << input.read::<usize>();
        out.numbers(set_exp(&input.vec::<Mint>(sets)));
    });
}
