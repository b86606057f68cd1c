//! Library Checker: the kth least item of each range.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (length, queries): (usize, usize) = input.read();
        let matrix = WaveletMatrix::new(&input.vec::<u32>(length));
        for _ in 0..queries {
            out.line(matrix.kth(input.read()..input.read(), input.read()).unwrap());
        }
    });
}
