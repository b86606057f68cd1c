//! Library Checker: the minima of ranges while ranges are added to.

use common::prelude::*;

const ADD: u8 = 0;

fn main() {
    common::run_stdio(|input, out| {
        let (length, queries): (usize, usize) = input.read();
        let mut minima = MinTree::<i64>::new(input.vec(length));
        for _ in 0..queries {
            if input.read::<u8>() == ADD {
                minima.add(input.read()..input.read(), input.read());
            } else {
                out.line(minima.fold(input.read()..input.read()).expect("the range has an item"));
            }
        }
    });
}
