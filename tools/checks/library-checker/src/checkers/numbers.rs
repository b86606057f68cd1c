//! Checkers for problems about roots under a modulus.

use super::{ends, require, Scanner, Verdict};

/// Factors below this are found by trying each.
const SMALL_FACTORS: u128 = 1000;
/// No composite number of 64 bits passes Miller and Rabin's test to all these bases.
const BASES: [u128; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

pub fn roots(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Verdict {
    for _ in input.tests() {
        let ([square, prime], root): ([i64; 2], i64) = (input.read(), output.read());
        let is_root = (0..prime).contains(&root) && root * root % prime == square;
        require(
            if expected.read::<i64>() == -1 { root == -1 } else { is_root },
            "this is no root",
        )?;
    }
    ends(output)
}

pub fn primitive_roots(input: &mut Scanner, _: &mut Scanner, output: &mut Scanner) -> Verdict {
    for _ in input.tests() {
        let (prime, root) = (u128::from(input.read::<u64>()), u128::from(output.read::<u64>()));
        require((1..prime).contains(&root), "the root is out of range")?;
        for factor in prime_factors(prime - 1) {
            require(power(root, (prime - 1) / factor, prime) != 1, "its powers repeat too soon")?;
        }
    }
    ends(output)
}

fn power(base: u128, exponent: u128, modulus: u128) -> u128 {
    if exponent == 0 {
        return 1;
    }
    let even = power(base * base % modulus, exponent / 2, modulus);
    if exponent % 2 == 1 {
        even * base % modulus
    } else {
        even
    }
}

fn prime_factors(number: u128) -> Vec<u128> {
    let factor = match (2..SMALL_FACTORS.min(number)).find(|&it| number.is_multiple_of(it)) {
        Some(factor) => factor,
        None if number == 1 => return Vec::new(),
        None if number < SMALL_FACTORS || is_prime(number) => return vec![number],
        None => large_factor(number),
    };
    [prime_factors(factor), prime_factors(number / factor)].concat()
}

/// Miller and Rabin's test, for an odd number above the [`BASES`].
fn is_prime(number: u128) -> bool {
    let twos = (number - 1).trailing_zeros();
    BASES.into_iter().all(|base| {
        let halved = |times: u32| power(base, (number - 1) >> times, number);
        halved(twos) == 1 || (1..=twos).any(|times| halved(times) == number - 1)
    })
}

/// A proper factor of a composite number, by Pollard's rho method.
fn large_factor(number: u128) -> u128 {
    let attempt = |shift: u128| {
        let step = |value: u128| (value * value + shift) % number;
        let (mut slow, mut fast) = (0, 0);
        loop {
            (slow, fast) = (step(slow), step(step(fast)));
            let (mut common, mut rest) = (number, slow.abs_diff(fast));
            while rest > 0 {
                (common, rest) = (rest, common % rest);
            }
            if common > 1 {
                return common;
            }
        }
    };
    (1..number).map(attempt).find(|&factor| factor < number).expect("the number is composite")
}
