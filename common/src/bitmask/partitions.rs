//! Sums over the partitions of sets. Tested against listing the partitions.

use super::subset_convolution;
use crate::numbers::Number;

fn bits_of<T>(table: &[T]) -> u32 {
    assert!(table.len().is_power_of_two(), "a table over sets has 2^n entries");
    table.len().ilog2()
}

/// The exponential of a set function: for each set, the sum over its partitions of the product of the
/// parts' entries. O(n^2 2^n).
///
/// The steps are subset convolutions, so an integer type must hold what [`subset_convolution`] asks
/// of the table and the result.
///
/// # Panics
/// Unless the length is a power of two, and the empty set's entry is 0.
pub fn set_exp<T: Number + Copy>(table: &[T]) -> Vec<T> {
    let (bits, mut exp) = (bits_of(table), vec![T::from_small(1)]);
    assert!(table[0] == T::from_small(0), "the empty set's entry must be 0");
    for highest in 0..bits {
        // One part holds the highest member, and the rest is partitioned.
        exp.extend(subset_convolution(&table[1 << highest..2 << highest], &exp));
    }
    exp
}

/// The inverse of [`set_exp`]. From counts of graphs, say, it gives those of connected ones. An integer
/// type must be signed. O(n^2 2^n).
///
/// The steps are subset convolutions, so an integer type must hold what [`subset_convolution`] asks
/// of the table and the result.
///
/// # Panics
/// Unless the length is a power of two, and the empty set's entry is 1.
pub fn set_log<T: Number + Copy>(table: &[T]) -> Vec<T> {
    let (bits, zero) = (bits_of(table), T::from_small(0));
    assert!(table[0] == T::from_small(1), "the empty set's entry must be 1");
    let (mut log, mut inverse) = (vec![zero], vec![table[0]]);
    for highest in 0..bits {
        let parts = subset_convolution(&table[1 << highest..2 << highest], &inverse);
        if highest + 1 < bits {
            inverse
                .extend(subset_convolution(&parts, &inverse).into_iter().map(|entry| zero - entry));
        }
        log.extend(parts);
    }
    log
}

/// Entry `k` is the sum, over the partitions of the full set into `k` parts, of the product of the
/// parts' entries. O(n^2 2^n).
///
/// The steps are subset convolutions, so an integer type must hold what [`subset_convolution`] asks
/// of the table and the result.
///
/// # Panics
/// Unless the length is a power of two.
pub fn partitions_by_count<T: Number + Copy>(table: &[T]) -> Vec<T> {
    let (bits, zero) = (bits_of(table), T::from_small(0));
    if bits == 0 {
        return vec![T::from_small(1)];
    }
    // Parts are taken in the order of their highest members. `ways` is indexed by what is left.
    let mut ways = Vec::from_iter(table[table.len() / 2..].iter().rev().copied());
    let mut sums = vec![zero, ways[0]];
    while ways.len() > 1 {
        let mut next = vec![zero; ways.len() / 2];
        for highest in 0..ways.len().ilog2() {
            // By complements, taking a part away is a union.
            let with_it = 1 << highest..2 << highest;
            let gone = Vec::from_iter(ways[with_it.clone()].iter().rev().copied());
            let more = subset_convolution(&gone, &table[with_it]);
            for (sum, &term) in next.iter_mut().zip(more.iter().rev()) {
                *sum = *sum + term;
            }
        }
        sums.push(next[0]);
        ways = next;
    }
    sums
}
