//! Tables indexed by positive integers. Tested against the sums as defined.

use super::primes_up_to;
use crate::numbers::Number;
use std::ops::{Add, Sub};

/// For each prime, calls `step` on the entries of every number and of that times the prime.
fn for_each_pair<T: Copy>(table: &mut [T], rises: bool, step: impl Fn(T, T) -> (T, T)) {
    for prime in primes_up_to(table.len().saturating_sub(1) as u64).map(|prime| prime as usize) {
        let last = (table.len() - 1) / prime;
        for index in 0..last {
            let number = if rises { index + 1 } else { last - index };
            (table[number], table[number * prime]) = step(table[number], table[number * prime]);
        }
    }
}

/// Each entry becomes the sum of the entries of its divisors.
/// Number 0 is not used, and is left as it is. O(n log log n).
pub fn sum_over_divisors<T: Copy + Add<Output = T>>(table: &mut [T]) {
    for_each_pair(table, true, |divisor, multiple| (divisor, multiple + divisor));
}

/// The inverse of [`sum_over_divisors`].
/// Number 0 is not used, and is left as it is. O(n log log n).
pub fn undo_sum_over_divisors<T: Copy + Sub<Output = T>>(table: &mut [T]) {
    for_each_pair(table, false, |divisor, multiple| (divisor, multiple - divisor));
}

/// Each entry becomes the sum of the entries of its multiples.
/// Number 0 is not used, and is left as it is. O(n log log n).
pub fn sum_over_multiples<T: Copy + Add<Output = T>>(table: &mut [T]) {
    for_each_pair(table, false, |divisor, multiple| (divisor + multiple, multiple));
}

/// The inverse of [`sum_over_multiples`].
/// Number 0 is not used, and is left as it is. O(n log log n).
pub fn undo_sum_over_multiples<T: Copy + Sub<Output = T>>(table: &mut [T]) {
    for_each_pair(table, true, |divisor, multiple| (divisor - multiple, multiple));
}

/// Number `k` is the sum of `left[i] * right[j]` over positive `i` and `j` whose gcd is `k`.
/// Number 0 means nothing, in the tables and in the result. O(n log log n).
///
/// An integer type must hold the product of the tables' sums of magnitudes.
///
/// # Panics
/// If the lengths differ.
pub fn gcd_convolution<T: Number + Copy>(left: &[T], right: &[T]) -> Vec<T> {
    assert_eq!(left.len(), right.len(), "the tables differ in length");
    let (mut left, mut right) = (left.to_vec(), right.to_vec());
    sum_over_multiples(&mut left);
    sum_over_multiples(&mut right);
    let mut product: Vec<T> = left.into_iter().zip(right).map(|(one, other)| one * other).collect();
    undo_sum_over_multiples(&mut product);
    product
}

/// Euler's totient of each of `0..=limit`: how many numbers up to it share no factor with it.
/// Number 0 is 0. O(n log log n).
#[doc(alias = "euler_phi")]
#[inline]
pub fn totients(limit: usize) -> Vec<usize> {
    let mut table = Vec::from_iter(0..=limit);
    undo_sum_over_divisors(&mut table);
    table
}

/// The Möbius function of each of `0..=limit`. Number 0 is 0. O(n log log n).
#[doc(alias = "mobius")]
#[inline]
pub fn moebius(limit: usize) -> Vec<i32> {
    let mut table = Vec::from_iter((0..=limit).map(|number| i32::from(number == 1)));
    undo_sum_over_divisors(&mut table);
    table
}
