//! Library Checker: where a pattern matches a text, when both may have wildcards.
//!
//! It matches where the sum of (a - b)^2 over the pairs of letters is zero. That sum is at most
//! 25^2 * 2^19, which is below the modulus, so it cannot vanish by chance.

use common::prelude::*;

type Mint = Mod998244353;

const WILDCARD: u8 = b'*';

/// Each letter's number to a power, and zero for a wildcard.
fn powers(word: &[u8], exponent: u32) -> Vec<Mint> {
    let power = |letter| u32::from(letter != WILDCARD) * u32::from(letter).pow(exponent);
    word.iter().map(|&letter| Mint::from(power(letter))).collect()
}

fn main() {
    common::run_stdio(|input, out| {
        let (text, mut pattern) = (input.bytes(), input.bytes());
        pattern.reverse();
        let mut sums = vec![Mint::new(0); text.len() - pattern.len() + 1];
        // The terms of a^2 - 2ab + b^2, by the exponent of a.
        for (exponent, factor) in [(2, 1), (1, -2), (0, 1)] {
            let terms = convolve(&powers(&text, exponent), &powers(&pattern, 2 - exponent));
            let factor = Mint::from(factor);
            for (sum, &term) in sums.iter_mut().zip(&terms[pattern.len() - 1..]) {
                *sum += factor * term;
            }
        }
        let digit = |&sum: &Mint| if sum == Mint::new(0) { '1' } else { '0' };
        out.line(String::from_iter(sums.iter().map(digit)));
    });
}
