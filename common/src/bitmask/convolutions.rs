//! Products of two tables indexed by masks. Tested against the double loops that define them.

use super::sums::for_each_pair;
use super::{sum_over_subsets, sum_over_supersets, undo_sum_over_subsets, undo_sum_over_supersets};
use crate::numbers::{from_i128, widened, Divisor, Number};
use std::mem::size_of_val;
use std::ops::Div;

/// `subset_convolution` splits its work if its two ranked tables would take more than this.
const RANKED_BYTES: usize = 192 << 20;
const TOO_WIDE: &str = "the xor convolution is too large for 128 bits";

/// Entry `k` is the sum of `left[i] * right[j]` over `i | j == k`. O(n 2^n).
///
/// An integer type must hold the product of the tables' sums of magnitudes.
///
/// # Panics
/// Unless both lengths are the same power of two.
pub fn or_convolution<T: Number + Copy>(left: &[T], right: &[T]) -> Vec<T> {
    let mut product = transformed_product(left.to_vec(), right.to_vec(), sum_over_subsets, T::mul);
    undo_sum_over_subsets(&mut product);
    product
}

/// Entry `k` is the sum of `left[i] * right[j]` over `i & j == k`. O(n 2^n).
///
/// An integer type must hold the product of the tables' sums of magnitudes.
///
/// # Panics
/// Unless both lengths are the same power of two.
pub fn and_convolution<T: Number + Copy>(left: &[T], right: &[T]) -> Vec<T> {
    let mut product =
        transformed_product(left.to_vec(), right.to_vec(), sum_over_supersets, T::mul);
    undo_sum_over_supersets(&mut product);
    product
}

/// Entry `k` is the sum of `left[i] * right[j]` over `i ^ j == k`. O(n 2^n).
///
/// A built-in integer type need hold only the result.
///
/// # Panics
/// Unless both lengths are the same power of two, if a modulus is even, or if an entry of the result
/// does not fit. With a 128-bit type, also if a step does not fit an `i128`: one may reach 2^n times
/// the largest entry of a table or of the result.
#[doc(alias = "fwht", alias = "walsh_hadamard")]
pub fn xor_convolution<T: Number + Copy + Div<Output = T>>(left: &[T], right: &[T]) -> Vec<T> {
    let (Some(left), Some(right)) = (widened(left), widened(right)) else {
        return walsh_hadamard_product(left, right);
    };
    let transform = |table: &mut [i128]| {
        for_each_pair(table, 1, &|low, high| {
            (*low, *high) = low.checked_add(*high).zip(low.checked_sub(*high)).expect(TOO_WIDE);
        });
    };
    let multiply = |one: i128, other| one.checked_mul(other).expect(TOO_WIDE);
    let mut wide = transformed_product(left, right, transform, multiply);
    transform(&mut wide);
    let product = wide.iter().map(|entry| from_i128(entry >> wide.len().ilog2()));
    product.collect::<Option<_>>().expect("the xor convolution does not fit its type")
}

/// The transform is its own inverse, but for a factor of the length.
fn walsh_hadamard_product<T: Number + Copy + Div<Output = T>>(left: &[T], right: &[T]) -> Vec<T> {
    let transform = |table: &mut [T]| {
        for_each_pair(table, 1, &|low, high| (*low, *high) = (*low + *high, *low - *high));
    };
    let mut product = transformed_product(left.to_vec(), right.to_vec(), transform, T::mul);
    transform(&mut product);
    let length =
        Divisor::new((0..left.len().ilog2()).fold(T::from_small(1), |power, _| power + power));
    product.into_iter().map(|entry| length.divide(entry)).collect()
}

fn transformed_product<T>(
    mut left: Vec<T>,
    mut right: Vec<T>,
    transform: impl Fn(&mut [T]),
    multiply: impl Fn(T, T) -> T,
) -> Vec<T> {
    assert_eq!(left.len(), right.len(), "the tables differ in length");
    transform(&mut left);
    transform(&mut right);
    left.into_iter().zip(right).map(|(one, other)| multiply(one, other)).collect()
}

/// Entry `k` is the sum of `left[i] * right[j]` over disjoint `i` and `j` whose union is `k`.
/// O(n^2 2^n) time, and at n = 20 under 256 MB for entries of up to eight bytes.
///
/// An integer type must hold the product of the tables' sums of magnitudes.
///
/// # Panics
/// Unless both lengths are the same power of two.
pub fn subset_convolution<T: Number + Copy>(left: &[T], right: &[T]) -> Vec<T> {
    assert!(
        left.len() == right.len() && left.len().is_power_of_two(),
        "the tables need 2^n entries each"
    );
    let ranks = left.len().ilog2() as usize + 1;
    if 2 * ranks * size_of_val(left) > RANKED_BYTES {
        return by_halves(left, right);
    }
    // Two sets are disjoint just if their sizes add up to their union's. So this is the `or`
    // convolution of polynomials, where an entry's degree is the size of its set.
    let size = |set: usize| set.count_ones() as usize;
    let ranked = |table: &[T]| {
        let mut rows = vec![T::from_small(0); table.len() * ranks];
        for (set, &entry) in table.iter().enumerate() {
            rows[set * ranks + size(set)] = entry;
        }
        for_each_pair(&mut rows, ranks, &|without, with| *with = *with + *without);
        rows
    };
    let (mut product, factor) = (ranked(left), ranked(right));
    for (set, (row, other)) in product.chunks_mut(ranks).zip(factor.chunks(ranks)).enumerate() {
        // Neither polynomial's degree is over the set's size.
        for degree in (0..ranks.min(2 * size(set) + 1)).rev() {
            let mut sum = T::from_small(0);
            for part in degree.saturating_sub(size(set))..degree.min(size(set)) + 1 {
                sum = sum + row[part] * other[degree - part];
            }
            row[degree] = sum;
        }
    }
    for_each_pair(&mut product, ranks, &|without, with| *with = *with - *without);
    (0..left.len()).map(|set| product[set * ranks + size(set)]).collect()
}

/// The highest member is in neither set, or in just one: half as much memory, for half more time.
fn by_halves<T: Number + Copy>(left: &[T], right: &[T]) -> Vec<T> {
    let (left_without, left_with) = left.split_at(left.len() / 2);
    let (right_without, right_with) = right.split_at(right.len() / 2);
    let mut product = subset_convolution(left_without, right_without);
    let from_left = subset_convolution(left_with, right_without);
    let from_right = subset_convolution(left_without, right_with);
    product.extend(from_left.into_iter().zip(from_right).map(|(one, other)| one + other));
    product
}

#[cfg(test)]
mod tests {
    #[test]
    fn splitting_changes_nothing() {
        let (left, right) =
            (Vec::from_iter(1..=16_i64), Vec::from_iter((0..16).map(|n| n * n - 40)));
        assert_eq!(super::by_halves(&left, &right), super::subset_convolution(&left, &right));
    }
}
