//! Library Checker: the weight of the points in each rectangle.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (points, queries): (usize, usize) = input.read();
        let weights = RectangleSums::<u32, u64>::new(&input.vec(points));
        for _ in 0..queries {
            let [left, bottom, right, top] = input.read();
            out.line(weights.sum(left..right, bottom..top));
        }
    });
}
