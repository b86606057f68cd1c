//! Partition numbers, by Euler's pentagonal number theorem. Tested against a knapsack.

use crate::modular::{Modular, Modulus};
use crate::polynomials::series_inverse;

/// A series may have so many terms.
const TERMS: usize = 1 << 25;

/// Entry `n` of `0..=limit` is the ways to write `n` as a sum of positive integers, in no order. Any
/// modulus will do. O(n log n).
///
/// # Panics
/// If the limit is 2^25 or more.
#[doc(alias = "partition_function")]
pub fn partition_numbers<M: Modulus>(limit: usize) -> Vec<Modular<M>> {
    assert!(limit < TERMS, "the limit of the partition numbers must be below {TERMS}");
    // The product of all `1 - x^part` has terms only at the degrees `k (3 k ± 1) / 2`.
    let mut product = vec![Modular::new(0); limit + 1];
    for k in (0..).take_while(|k| (3 * k * k - k) / 2 <= limit) {
        for degree in [(3 * k * k - k) / 2, (3 * k * k + k) / 2] {
            if degree <= limit {
                product[degree] = Modular::new(if k % 2 == 0 { 1 } else { -1 });
            }
        }
    }
    series_inverse(&product, limit + 1)
}
