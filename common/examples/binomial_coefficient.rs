//! Library Checker: binomials of numbers up to 1e18, under a modulus that need not be prime.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (count, modulus): (usize, u64) = input.read();
        let binomials = Binomials::new(modulus);
        for _ in 0..count {
            let (n, k): (u64, u64) = input.read();
            out.line(binomials.choose(n, k));
        }
    });
}
