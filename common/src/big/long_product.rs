//! The product of long numbers, by a number-theoretic transform under one prime of 63 bits.
//!
//! The polynomials' vector kernels are about three times as fast, but would take 25 KB of a submission.

use super::{BASE, LIMB_DIGITS};
use crate::numbers::Montgomery;

/// A prime with roots of unity for lengths up to 2^32, and a number that is no square under it.
const PRIME: u64 = 0x7FFF_FFF9_0000_0001;
const GENERATOR: u64 = 3;
const FIELD: Montgomery = Montgomery::new(PRIME);
/// Two limbs are cut into three pieces, so that a sum of their products stays below the prime.
const PIECE: u64 = 1_000_000;
const MOST_LIMBS: usize = 50_000_000_usize.div_ceil(LIMB_DIGITS);

/// The limbs of the product, with zeros at the top.
pub(super) fn long_product(one: &[u32], other: &[u32]) -> Vec<u32> {
    assert!(one.len().min(other.len()) <= MOST_LIMBS, "both factors have over 50 million digits");
    let (mut product, mut factor) = (pieces(one), pieces(other));
    let terms = product.len() + factor.len();
    let length = terms.next_power_of_two();
    let roots = roots(length);
    for values in [&mut product, &mut factor] {
        values.resize(length, 0);
        forward(values, &roots);
    }
    // Joining the same way gives the terms mirrored, and times the length.
    let over_length = FIELD.encode(FIELD.encode(PRIME - (PRIME - 1) / length as u64));
    for (value, factor) in product.iter_mut().zip(factor) {
        *value = FIELD.multiply(FIELD.multiply(*value, factor), over_length);
    }
    backward(&mut product, &roots);
    product[1..].reverse();
    limbs(&product[..terms])
}

fn pieces(limbs: &[u32]) -> Vec<u64> {
    let mut pieces = Vec::new();
    for pair in limbs.chunks(2) {
        let number = pair.iter().rfold(0, |number, &limb| number * BASE + u64::from(limb));
        pieces.extend([number % PIECE, number / PIECE % PIECE, number / PIECE / PIECE]);
    }
    pieces
}

/// Joins pieces into limbs, carrying what is over a piece.
fn limbs(pieces: &[u64]) -> Vec<u32> {
    let (mut limbs, mut carry) = (Vec::new(), 0);
    for three in pieces.chunks(3) {
        let (mut number, mut unit) = (0, 1);
        for piece in three {
            carry += piece;
            number += carry % PIECE * unit;
            (carry, unit) = (carry / PIECE, unit * PIECE);
        }
        limbs.extend([(number % BASE) as u32, (number / BASE) as u32]);
    }
    limbs
}

/// The root of each block. Those of blocks `2k` and `2k + 1` square to that of `k` and its negative.
fn roots(length: usize) -> Vec<u64> {
    let mut roots = vec![FIELD.one];
    while roots.len() < length / 2 {
        let step = FIELD.mod_pow(FIELD.encode(GENERATOR), (PRIME - 1) / (4 * roots.len() as u64));
        for block in 0..roots.len() {
            roots.push(FIELD.multiply(roots[block], step));
        }
    }
    roots
}

/// A block holds a remainder by `x^2n - root^2`. Each level splits it into those by `x^n - root` and
/// `x^n + root`.
fn forward(values: &mut [u64], roots: &[u64]) {
    for level in (0..values.len().ilog2()).rev() {
        for_each_pair(values, roots, 1 << level, |low, high, root| {
            let twiddled = FIELD.multiply(high, root);
            (subtract(low, PRIME - twiddled), subtract(low, twiddled))
        });
    }
}

fn backward(values: &mut [u64], roots: &[u64]) {
    for level in 0..values.len().ilog2() {
        for_each_pair(values, roots, 1 << level, |low, high, root| {
            (subtract(low, PRIME - high), FIELD.multiply(subtract(low, high), root))
        });
    }
}

/// Replaces each two values that are half a block apart.
fn for_each_pair(
    values: &mut [u64],
    roots: &[u64],
    half: usize,
    step: impl Fn(u64, u64, u64) -> (u64, u64),
) {
    for (block, &root) in values.chunks_exact_mut(2 * half).zip(roots) {
        let (lows, highs) = block.split_at_mut(half);
        for (low, high) in lows.iter_mut().zip(highs) {
            (*low, *high) = step(*low, *high, root);
        }
    }
}

/// The sign makes a mask, as a branch on it could not be predicted.
#[inline]
fn subtract(one: u64, other: u64) -> u64 {
    let difference = one as i64 - other as i64;
    (difference + ((difference >> 63) & PRIME as i64)) as u64
}
