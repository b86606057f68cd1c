//! Library Checker: sums of a line's values, each rounded down.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        for _ in input.tests() {
            let (count, divisor, slope, offset) = input.read();
            out.line(sum_of_floors(count, divisor, slope, offset));
        }
    });
}
