//! What a matrix asks of its entries.

use super::{Fraction, Number, Ring, Whole};
use crate::big::BigInt;
use crate::modular::{Modular, Modulus};
use crate::vectors;

/// A [`Number`] that can stand in a matrix. For one of your own, an empty `impl` will do. It is a trait
/// of its own so that a submission with no matrix holds none of this.
pub trait Entry: Number {
    /// `sums += left * right`.
    fn add_products(sums: &mut [Vec<Self>], left: &[Vec<Self>], right: &[Vec<Self>]) {
        term_by_term(sums, left, right);
    }

    /// Whether `/` is exact for every divisor but zero, which allows a faster elimination.
    fn forms_a_field() -> bool {
        false
    }
}

fn term_by_term<T: Number>(sums: &mut [Vec<T>], left: &[Vec<T>], right: &[Vec<T>]) {
    for (sums, row) in sums.iter_mut().zip(left) {
        for (factor, other_row) in row.iter().zip(right) {
            if *factor == T::from_small(0) {
                continue;
            }
            for (sum, entry) in sums.iter_mut().zip(other_row) {
                *sum = sum.clone() + factor.clone() * entry.clone();
            }
        }
    }
}

impl<T: Ring> Entry for T {}

impl Entry for BigInt {}

impl<T: Whole + Number> Entry for Fraction<T> {
    fn forms_a_field() -> bool {
        true
    }
}

impl<M: Modulus> Entry for Modular<M> {
    fn add_products(sums: &mut [Vec<Self>], left: &[Vec<Self>], right: &[Vec<Self>]) {
        let is_wide = right.first().is_some_and(|row| row.len() >= vectors::LANES);
        if is_wide && vectors::suits(M::get()) {
            vectors::add_products(sums, left, right);
        } else {
            term_by_term(sums, left, right);
        }
    }

    fn forms_a_field() -> bool {
        Self::require_prime_modulus();
        true
    }
}
