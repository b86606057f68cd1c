//! Library Checker: binomials modulo a prime that the input gives.

use ac_library::ModInt;
use common::counting::Factorials;

fn main() {
    common::run_stdio(|input, out| {
        let (count, modulus) = input.read();
        ModInt::set_modulus(modulus);
        let queries: Vec<(usize, usize)> = input.vec(count);
        let largest = queries.iter().map(|&(n, _)| n).max().unwrap_or(0);
        let factorials = Factorials::<ModInt>::new(largest + 1);
        out.lines(queries.into_iter().map(|(n, k)| factorials.binomial(n, k).val()));
    });
}
