//! Library Checker: sums of ranges under maps `x -> scale * x + shift`.

use common::prelude::*;

type Mint = Mod998244353;

const UPDATE: u8 = 0;

fn main() {
    common::run_stdio(|input, out| {
        let (length, queries): (usize, usize) = input.read();
        let mut sums = LazyTree::new(
            input.vec(length),
            Mint::new(0),
            |left, right| left + right,
            |(scale, shift): (Mint, Mint), sum, length| scale * sum + shift * length,
            |first, second| (second.0 * first.0, second.0 * first.1 + second.1),
        );
        for _ in 0..queries {
            if input.read::<u8>() == UPDATE {
                sums.update(input.read()..input.read(), input.read());
            } else {
                out.line(sums.fold(input.read()..input.read()));
            }
        }
    });
}
