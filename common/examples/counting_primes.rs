//! Library Checker: how many primes there are up to 1e11.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        out.line(count_primes(input.read()));
    });
}
