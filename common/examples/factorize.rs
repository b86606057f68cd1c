//! Library Checker: the prime factors of each number up to 1e18.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        for _ in input.tests() {
            let factors = prime_factors(input.read());
            out.line((factors.len(), factors));
        }
    });
}
