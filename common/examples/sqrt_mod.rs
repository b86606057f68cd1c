//! Library Checker: square roots under primes.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        for _ in input.tests() {
            out.number(sqrt_mod(input.read(), input.read()).map_or(-1, |root| root as i64));
        }
    });
}
