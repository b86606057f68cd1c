//! Library Checker: whether each number up to 1e18 is prime.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        for _ in input.tests() {
            out.yes_no(is_prime(input.read()));
        }
    });
}
