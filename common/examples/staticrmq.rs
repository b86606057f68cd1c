//! Library Checker: the minimum of each range of an array that does not change.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (length, queries): (usize, usize) = input.read();
        let minima = SparseTable::new(input.vec(length), u32::min);
        for _ in 0..queries {
            out.line(minima.fold(input.read()..input.read()).expect("the range has an item"));
        }
    });
}
