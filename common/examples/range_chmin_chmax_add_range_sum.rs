//! Library Checker: sums of ranges that are clamped and added to.

use common::prelude::*;

const LOWER: u8 = 0;
const RAISE: u8 = 1;
const ADD: u8 = 2;

fn main() {
    common::run_stdio(|input, out| {
        let (length, queries): (usize, usize) = input.read();
        let mut tree = ClampTree::new(input.vec(length));
        for _ in 0..queries {
            let (kind, start, end) = input.read();
            match kind {
                LOWER => tree.lower_to(start..end, input.read()),
                RAISE => tree.raise_to(start..end, input.read()),
                ADD => tree.add(start..end, input.read()),
                _ => out.line(tree.sum(start..end)),
            }
        }
    });
}
