//! Library Checker: the two closest points.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        for _ in input.tests() {
            let count = input.read();
            let (one, other) = closest_pair(&input.vec(count)).unwrap();
            out.line((one, other));
        }
    });
}
