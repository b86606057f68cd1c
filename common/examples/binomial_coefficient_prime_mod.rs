//! Library Checker: binomials modulo a prime that the input gives.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (count, modulus) = input.read();
        RuntimeMod::set_modulus(modulus);
        let queries: Vec<(usize, usize)> = input.vec(count);
        let largest = queries.iter().map(|&(n, _)| n).max().unwrap_or(0);
        let factorials = Factorials::<RuntimeMod>::new(largest + 1);
        for (n, k) in queries {
            out.line(factorials.choose(n, k));
        }
    });
}
