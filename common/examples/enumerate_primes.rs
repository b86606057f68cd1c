//! Library Checker: how many primes there are up to 5e8, and every so many of them.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (largest, step, first): (u64, usize, usize) = input.read();
        let (mut count, mut chosen) = (0, Vec::new());
        for prime in primes_up_to(largest) {
            if count == first + step * chosen.len() {
                chosen.push(prime);
            }
            count += 1;
        }
        out.line((count, chosen.len()));
        out.line(chosen);
    });
}
