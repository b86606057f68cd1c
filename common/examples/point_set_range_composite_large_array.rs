//! Library Checker: ranges of up to 10^9 linear functions, applied in order.

use common::prelude::*;

type Mint = Mod998244353;

const SET: u8 = 0;

/// The function `x -> scale * x + shift`.
type Affine = (Mint, Mint);

fn then(first: Affine, second: Affine) -> Affine {
    (second.0 * first.0, second.0 * first.1 + second.1)
}

fn main() {
    common::run_stdio(|input, out| {
        let (length, queries): (usize, usize) = input.read();
        let mut functions = DynamicSegmentTree::new(length, (Mint::new(1), Mint::new(0)), then);
        for _ in 0..queries {
            if input.read::<u8>() == SET {
                functions.set(input.read(), input.read());
            } else {
                let (scale, shift) = functions.fold(input.read()..input.read());
                out.line(scale * input.read::<Mint>() + shift);
            }
        }
    });
}
