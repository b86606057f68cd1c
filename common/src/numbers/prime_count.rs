//! Counts primes by sieving counts in place of numbers. Tested against a sieve.
//!
//! A count for `v` is how many odd numbers from 3 to `v` are left. Sieving by `p` takes from it the
//! count for `v / p`, less the odd primes below `p`.

/// A float divides exactly below 2^53, and faster than an integer.
const LARGEST: u64 = 1_000_000_000_000_000;

/// How many primes there are up to and including a limit. O(n^(3/4) / log n) time and O(sqrt n) memory.
///
/// # Panics
/// If the limit is over 1e15.
///
/// ```
/// assert_eq!(common::numbers::count_primes(1_000_000_000), 50_847_534);
/// ```
pub fn count_primes(limit: u64) -> u64 {
    assert!(limit <= LARGEST, "primes can be counted up to {LARGEST}");
    if limit < 2 {
        return 0;
    }
    let root = (limit as f64).sqrt() as usize;
    let over = |divisor: usize| (limit as f64 / divisor as i64 as f64) as i64 as usize;
    let slot = |number: usize| (number - 1) / 2;
    let mut small = Vec::from_iter(0..=slot(root) as u32);
    // Each number up to the root that no sieved prime divides, with the count for the limit over it.
    let mut large = Vec::from_iter((1..=root).step_by(2).map(|rough| (rough, slot(over(rough)))));
    let (mut is_sieved, mut sieved) = (vec![false; small.len()], 0);
    while let Some(&(prime, _)) = large.get(1).filter(|(prime, _)| prime * prime <= root) {
        is_sieved[slot(prime)..].iter_mut().step_by(prime).for_each(|mark| *mark = true);
        let mut kept = 0;
        for index in 0..large.len() {
            let (rough, count) = large[index];
            if !is_sieved[slot(rough)] {
                let below = match rough * prime {
                    divisor if divisor <= root => large[small[slot(divisor)] as usize - sieved].1,
                    divisor => small[slot(over(divisor))] as usize,
                };
                large[kept] = (rough, count + sieved - below);
                kept += 1;
            }
        }
        large.truncate(kept);
        let mut end = small.len();
        for quotient in (prime..=root / prime).rev().filter(|quotient| quotient % 2 == 1) {
            let (start, taken) = (slot(quotient * prime), small[slot(quotient)] - sieved as u32);
            small[start..end].iter_mut().for_each(|count| *count -= taken);
            end = start;
        }
        sieved += 1;
    }
    // What is left in `large` are primes, of which a number up to the limit has at most three.
    let (mut count, mut taken) = (large[0].1, 0);
    for (index, &(prime, below)) in large.iter().enumerate().skip(1) {
        let (earlier, largest) = (sieved + index - 1, over(prime * prime));
        taken += below - earlier;
        for &(other, _) in large[index + 1..].iter().take_while(|(other, _)| *other <= largest) {
            count += small[slot(over(prime * other))] as usize - earlier;
        }
    }
    (count - taken + 1) as u64
}
