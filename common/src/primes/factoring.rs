//! Pollard's rho method, with Brent's search for the cycle. Tested against trial division.

use super::is_prime;
use super::primality::SMALL_PRIMES;
use crate::numbers::{gcd, Montgomery};
use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::iter::repeat_with;

/// The most differences that are multiplied together for each gcd.
const BATCH: u64 = 512;
/// Each step waits for the last, so the processor has time for two walks at once.
const WALKS: usize = 2;

/// A number's prime factors, ascending and with repeats. O(n^(1/4)) on average.
///
/// # Panics
/// On 0.
#[doc(alias = "factorize", alias = "pollard_rho")]
pub fn prime_factors(mut number: u64) -> Vec<u64> {
    assert!(number > 0, "0 has no factorisation");
    let mut factors = Vec::new();
    for prime in SMALL_PRIMES {
        while number % prime == 0 {
            factors.push(prime);
            number /= prime;
        }
    }
    let mut parts = vec![number];
    while let Some(part) = parts.pop() {
        if is_prime(part) {
            factors.push(part);
        } else if part > 1 {
            let divisor = repeat_with(|| try_to_split(part)).flatten().next().unwrap_or(part);
            parts.extend([divisor, part / divisor]);
        }
    }
    factors.sort_unstable();
    factors
}

/// A number's divisors, ascending. O(n^(1/4) + d log d) for d divisors.
///
/// # Panics
/// On 0.
pub fn divisors(number: u64) -> Vec<u64> {
    let (mut divisors, mut block, mut last_prime) = (vec![1], 1, 1);
    for prime in prime_factors(number) {
        // A new prime multiplies all the divisors so far, and a repeat only the block that it last made.
        if prime != last_prime {
            (block, last_prime) = (divisors.len(), prime);
        }
        for index in divisors.len() - block..divisors.len() {
            divisors.push(divisors[index] * prime);
        }
    }
    divisors.sort_unstable();
    divisors
}

/// A proper divisor of an odd composite, with luck. The walk `x -> x^2 - offset` repeats modulo a factor `p`
/// after about `sqrt(p)` steps, and then `p` divides the difference of two of its points. The offset is
/// random, so that no number can be prepared against it.
fn try_to_split(number: u64) -> Option<u64> {
    let (field, offset) = (Montgomery::new(number), RandomState::new().hash_one(0) % (number / 2));
    // Moves each walk on, and gives the product of their differences from their anchors.
    let step = |points: &mut [u64; WALKS], anchors: [u64; WALKS]| {
        let differences =
            points.iter_mut().zip(anchors).zip(offset..).map(|((point, anchor), offset)| {
                *point = field.subtract(field.multiply(*point, *point), offset);
                point.abs_diff(anchor)
            });
        differences.reduce(|one, other| field.multiply(one, other)).unwrap_or(1)
    };
    // A batch is no longer than the walk is likely to be, which is the number's fourth root.
    let batch = BATCH.min(1 << (number.ilog2() / 4));
    let (mut points, mut stretch) = ([0; WALKS], batch);
    loop {
        let anchors = points;
        for _ in 0..stretch / batch {
            let (mut starts, mut product) = (points, field.one);
            for _ in 0..batch {
                product = field.multiply(product, step(&mut points, anchors));
            }
            match gcd(product, number) {
                1 => {}
                divisor if divisor < number => return Some(divisor),
                // Every factor came up within the batch, so it is walked again a step at a time.
                _ => {
                    let mut shared = (0..batch).map(|_| gcd(step(&mut starts, anchors), number));
                    return shared.find(|&divisor| divisor > 1).filter(|&divisor| divisor < number);
                }
            }
        }
        stretch *= 2;
    }
}
