//! Library Checker: a queue of linear functions, applied in order.

use common::prelude::*;

type Mint = Mod998244353;

const PUSH: u8 = 0;
const POP: u8 = 1;

/// The function `x -> scale * x + shift`.
type Affine = (Mint, Mint);

fn then(first: Affine, second: Affine) -> Affine {
    (second.0 * first.0, second.0 * first.1 + second.1)
}

fn main() {
    common::run_stdio(|input, out| {
        let mut functions = FoldQueue::new(then);
        for _ in input.tests() {
            match input.read() {
                PUSH => functions.push(input.read()),
                POP => _ = functions.pop(),
                _ => {
                    let x: Mint = input.read();
                    out.line(functions.fold().map_or(x, |(scale, shift)| scale * x + shift));
                }
            }
        }
    });
}
