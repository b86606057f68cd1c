//! Library Checker: the two furthest points.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        for _ in input.tests() {
            let count = input.read();
            let (one, other) = furthest_pair(&input.vec(count)).unwrap();
            out.line((one, other));
        }
    });
}
