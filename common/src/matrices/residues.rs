//! Linear algebra on integers whose minors fit no type: it is done under random primes, and the
//! results are put together by the Chinese remainder theorem.

use crate::numbers::Montgomery;
use crate::primes::passes_miller_rabin;
use std::cell::Cell;
use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::ops::{Add, Div, Mul, Sub};

/// Three primes tell any `i128`, and a fourth confirms it.
const MOST_PRIMES: usize = 4;
const LEAST_PRIME: u64 = 1 << 62;

thread_local! {
    static FIELD: Cell<Montgomery> = const { Cell::new(Montgomery::new(3)) };
}

/// A number under the prime that was drawn last.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Residue(u64);

/// Draws a prime, and gives the rows under it.
#[inline]
pub(super) fn under_a_new_prime(rows: &[Vec<i128>]) -> Vec<Vec<Residue>> {
    // Of the odd numbers of this size that pass the one test, all but one in 10^10 are prime.
    let draw = || Montgomery::new(RandomState::new().hash_one(()) >> 1 | LEAST_PRIME | 1);
    FIELD.set(draw());
    while !passes_miller_rabin(FIELD.get()) {
        FIELD.set(draw());
    }
    rows.iter().map(|row| row.iter().map(|&entry| Residue::of(entry)).collect()).collect()
}

/// The integers whose residues `compute` gives, unless they are fractions or do not fit.
pub(super) fn whole_results(
    rows: &[Vec<i128>],
    compute: impl Fn(Vec<Vec<Residue>>) -> Option<Vec<Residue>>,
) -> Option<Vec<i128>> {
    // The values are right under each prime so far, and so a multiple of `product` mends them.
    let (mut values, mut product) = (Vec::new(), 1_i128);
    for _ in 0..MOST_PRIMES {
        let residues = compute(under_a_new_prime(rows))?;
        values.resize(residues.len(), 0);
        if values.iter().map(|&value| Residue::of(value)).eq(residues.iter().copied()) {
            return Some(values);
        }
        let inverse = Residue::of(1) / Residue::of(product);
        for (value, residue) in values.iter_mut().zip(residues) {
            let multiple = ((residue - Residue::of(*value)) * inverse).nearest_to_zero();
            *value = value.wrapping_add(product.wrapping_mul(multiple));
        }
        product = product.wrapping_mul(FIELD.get().modulus.into());
    }
    None
}

impl Residue {
    fn of(number: i128) -> Self {
        let field = FIELD.get();
        Self(field.encode(number.rem_euclid(field.modulus.into()) as u64))
    }

    fn nearest_to_zero(self) -> i128 {
        let (value, prime) = (FIELD.get().multiply(self.0, 1), FIELD.get().modulus);
        i128::from(value) - i128::from(if value > prime / 2 { prime } else { 0 })
    }
}

impl From<u8> for Residue {
    fn from(small: u8) -> Self {
        Self::of(small.into())
    }
}

macro_rules! operator {
    ($Operator:ident $operate:ident, $result:expr) => {
        impl $Operator for Residue {
            type Output = Self;
            fn $operate(self, other: Self) -> Self {
                Self($result(FIELD.get(), self.0, other.0))
            }
        }
    };
}
operator!(Add add, |field: Montgomery, one, other| field.subtract(one, field.modulus - other));
operator!(Sub sub, Montgomery::subtract);
operator!(Mul mul, Montgomery::multiply);
operator!(Div div, |field: Montgomery, one, other| {
    field.multiply(one, field.mod_pow(other, field.modulus - 2))
});
