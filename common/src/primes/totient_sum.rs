//! Sums Euler's totient by way of Mertens's function on the quotients of the limit, which is known as
//! Du's sieve. Tested against a table of totients.
//!
//! Let `mertens(v)` be the sum of the Möbius function over `1..=v`. Then
//!
//! ```text
//! 1           = the sum over d of mertens(v / d)
//! totient_sum = the sum over d of d * mertens(limit / d)
//! ```

use super::{equal_quotients, moebius};

/// Far beyond here the table would not fit a judge's memory.
const LARGEST: u64 = 1_000_000_000_000;
/// The table ends at this share of `limit^(2/3)`, where its time and that of the rest are alike.
const TABLE_SHARE: f64 = 0.25;

/// The sum of Euler's totient over `1..=limit`, exactly. O(n^(2/3) log log n) time, and about n^(2/3)
/// bytes: 22 MB for 1e11.
///
/// # Panics
/// If the limit is over 1e12.
#[doc(alias = "sum_of_totients", alias = "du_sieve")]
#[inline]
pub fn totient_sum(limit: u64) -> u128 {
    assert!(limit <= LARGEST, "totients can be summed up to {LARGEST}");
    // `small[v]` is `mertens(v)`, at least as far as the limit's root.
    let size = limit as f64;
    let tabled = (size.cbrt().powi(2) * TABLE_SHARE).max(size.sqrt()) as usize + 1;
    let mut small = moebius(tabled);
    for value in 1..=tabled {
        small[value] += small[value - 1];
    }

    // `large[divisor]` is `mertens(limit / divisor)`, where that is past the table.
    let mut large = vec![0; (limit / small.len() as u64) as usize + 1];
    for divisor in (1..large.len()).rev() {
        let value = limit / divisor as u64;
        // At these sizes a float gives the right quotient, and faster than an integer.
        let value_over = |part: usize| (value as f64 / part as i64 as f64) as i64;
        let root = (value as f64).sqrt() as usize;
        let last_large = ((large.len() - 1) / divisor).min(root);
        // The sum is over pairs whose product is at most the value. First come those whose `d` is at
        // most the root, and then those whose other part is, less the pairs that are both.
        let mut others: i64 = (2..=last_large).map(|part| large[divisor * part]).sum();
        others += value as i64 - root as i64 * i64::from(small[root]);
        for part in 2..=root {
            let quotient = value_over(part);
            if part > last_large {
                others += i64::from(small[quotient as usize]);
            }
            others += quotient * i64::from(small[part] - small[part - 1]);
        }
        large[divisor] = 1 - others;
    }

    let mut sum = 0;
    for (divisors, quotient) in equal_quotients(limit) {
        let (first, last) = divisors.into_inner();
        let mertens = match small.get(quotient as usize) {
            Some(&mertens) => mertens.into(),
            None => large[first as usize],
        };
        sum += i128::from(first + last) * i128::from(last - first + 1) / 2 * i128::from(mertens);
    }
    sum as u128
}
