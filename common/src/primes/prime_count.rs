//! Counts primes by Legendre's recurrence on the quotients of the limit, which is known as Lucy's
//! method. Tested against a sieve.
//!
//! Let `left(v)` be how many of `2..=v` the sieve of Eratosthenes has not struck out yet. A prime `p`
//! strikes out `p * m` for each `m` that is left from `p` to `v / p`. So for each `v` from `p * p` on,
//!
//! ```text
//! left(v) -= left(v / p) - (the primes below p)
//! ```
//!
//! Only the values `limit / divisor` ever come up, and there are at most twice its root of those.

use super::Sieve;

/// Up to here a float gives the right quotient, and faster than an integer.
const LARGEST: u64 = 1_000_000_000_000_000;

/// How many primes there are up to and including a limit. O(n^(3/4) / log n) time and O(sqrt n) memory:
/// 24 bytes for each number up to the root.
///
/// # Panics
/// If the limit is over 1e15.
#[doc(alias = "prime_pi")]
#[inline]
pub fn count_primes(limit: u64) -> u64 {
    assert!(limit <= LARGEST, "primes can be counted up to {LARGEST}");
    if limit < 2 {
        return 0;
    }
    let root = (limit as f64).sqrt() as usize;
    let limit_over = |divisor: i64| (limit as f64 / divisor as f64) as i64;
    // `small[v]` is `left(v)`, and `large[divisor]` is `left(limit / divisor)`.
    let mut small = Vec::from_iter((0..=root as u32).map(|value| value.saturating_sub(1)));
    let mut large = Vec::from_iter((0..=root as i64).map(|divisor| limit_over(divisor.max(1)) - 1));
    let mut divisors = Vec::from_iter(1..=root as i64);

    for (primes_before, prime) in Sieve::new(root).iter().enumerate() {
        let step = prime as i64;
        // Later rounds read `large` only at products of later primes. Once the prime's square is past
        // the root, one divisor at most would go, which is not worth a pass.
        if prime <= root / prime {
            divisors.retain(|divisor| divisor % step != 0);
        }
        // Larger values go first, so that each reads a count from before this round.
        let last_divisor = limit_over(step * step);
        for &divisor in divisors.iter().take_while(|&&divisor| divisor <= last_divisor) {
            let left = if divisor * step <= root as i64 {
                large[(divisor * step) as usize]
            } else {
                small[limit_over(divisor * step) as usize].into()
            };
            large[divisor as usize] -= left - primes_before as i64;
        }
        // The values from `quotient * prime` on share that quotient, and so all lose as many.
        for quotient in (prime..=root / prime).rev() {
            let struck = small[quotient] - primes_before as u32;
            for count in small[quotient * prime..].iter_mut().take(prime) {
                *count -= struck;
            }
        }
    }
    large[1] as u64
}
