//! Library Checker: a sequence that is edited, reversed, mapped and summed.

use common::prelude::*;

type Mint = Mod998244353;

const INSERT: u8 = 0;
const REMOVE: u8 = 1;
const REVERSE: u8 = 2;
const UPDATE: u8 = 3;

fn main() {
    common::run_stdio(|input, out| {
        let (length, queries): (usize, usize) = input.read();
        let mut items = Sequence::new(
            input.vec(length),
            Mint::new(0),
            |left, right| left + right,
            |(scale, shift): (Mint, Mint), sum, length| scale * sum + shift * length,
            |first, second| (second.0 * first.0, second.0 * first.1 + second.1),
        );
        for _ in 0..queries {
            match input.read() {
                INSERT => items.insert(input.read(), input.read()),
                REMOVE => _ = items.remove(input.read()),
                REVERSE => items.reverse(input.read()..input.read()),
                UPDATE => items.update(input.read()..input.read(), input.read()),
                _ => out.line(items.fold(input.read()..input.read())),
            }
        }
    });
}
