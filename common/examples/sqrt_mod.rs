//! Library Checker: square roots under primes.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        for _ in input.tests() {
            out.line_or(sqrt_mod(input.read(), input.read()), -1);
        }
    });
}
