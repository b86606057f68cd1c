//! Library Checker: sums of ranges while single items grow.

use common::prelude::*;

const ADD: u8 = 0;

fn main() {
    common::run_stdio(|input, out| {
        let (length, queries): (usize, usize) = input.read();
        let mut sums: Fenwick<u64> = (0..length).map(|_| input.read()).collect();
        for _ in 0..queries {
            if input.read::<u8>() == ADD {
                sums.add(input.read(), input.read());
            } else {
                out.line(sums.sum(input.read()..input.read()));
            }
        }
    });
}
