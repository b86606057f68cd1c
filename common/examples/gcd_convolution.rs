//! Library Checker: the sums of products, by the gcd of their indices.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let length: usize = input.read();
        let mut table = || {
            Vec::from_iter(
                (0..=length).map(|index| if index == 0 { Mint::new(0) } else { input.read() }),
            )
        };
        out.line(&gcd_convolution(&table(), &table())[1..]);
    });
}
