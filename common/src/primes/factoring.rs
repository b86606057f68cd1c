//! Pollard's rho method, with Brent's search for the cycle. Tested against trial division.

use super::is_prime;
use super::primality::SMALL_PRIMES;
use crate::numbers::{gcd, Montgomery};

/// How many differences are multiplied together for each gcd.
const BATCH: u64 = 256;
/// Each step waits for the last, so the processor has time for several walks at once.
const WALKS: usize = 3;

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
            let divisor =
                (1..).step_by(WALKS).find_map(|offset| try_to_split(part, offset)).unwrap_or(part);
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

/// A proper divisor of an odd composite. The walk `x -> x^2 - offset` repeats modulo a factor `p`
/// after about `sqrt(p)` steps, and then `p` divides the difference of two of its points.
fn try_to_split(number: u64, offset: u64) -> Option<u64> {
    let field = Montgomery::new(number);
    let step = |point, walk| field.subtract(field.multiply(point, point), offset + walk as u64);
    let (mut points, mut stretch) = ([0; WALKS], BATCH);
    loop {
        let anchors = points;
        for _ in 0..stretch / BATCH {
            let (starts, mut products) = (points, [field.one; WALKS]);
            for _ in 0..BATCH {
                for walk in 0..WALKS {
                    points[walk] = step(points[walk], walk);
                    products[walk] =
                        field.multiply(products[walk], points[walk].abs_diff(anchors[walk]));
                }
            }
            if gcd(products.into_iter().fold(1, |all, own| field.multiply(all, own)), number) > 1 {
                // Every factor may have come up within the batch, so it is walked again a step at a time.
                let walk = products.iter().position(|&product| gcd(product, number) > 1)?;
                let (mut point, mut divisor) = (starts[walk], gcd(products[walk], number));
                if divisor == number {
                    divisor = 1;
                    while divisor == 1 {
                        point = step(point, walk);
                        divisor = gcd(point.abs_diff(anchors[walk]), number);
                    }
                }
                return (divisor < number).then_some(divisor);
            }
        }
        stretch *= 2;
    }
}
