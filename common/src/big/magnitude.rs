//! Arithmetic on numbers with no sign. Each is its limbs of nine decimal digits, lowest
//! first, with no zero at the top.

use super::BASE;
use std::cmp::Ordering;

/// With a factor of up to so many limbs, the school method is faster.
const SHORT: usize = 96;

pub(super) fn trimmed(mut limbs: Vec<u32>) -> Vec<u32> {
    while limbs.last() == Some(&0) {
        limbs.pop();
    }
    limbs
}

fn limb(limbs: &[u32], place: usize) -> u64 {
    limbs.get(place).map_or(0, |&limb| limb.into())
}

pub(super) fn compare(one: &[u32], other: &[u32]) -> Ordering {
    one.len().cmp(&other.len()).then_with(|| one.iter().rev().cmp(other.iter().rev()))
}

pub(super) fn add(one: &[u32], other: &[u32]) -> Vec<u32> {
    let (mut sum, mut carry) = (Vec::with_capacity(one.len().max(other.len()) + 1), 0);
    for place in 0..=one.len().max(other.len()) {
        carry += limb(one, place) + limb(other, place);
        sum.push((carry % BASE) as u32);
        carry /= BASE;
    }
    trimmed(sum)
}

/// `larger` is at least `smaller`.
pub(super) fn subtract(larger: &[u32], smaller: &[u32]) -> Vec<u32> {
    let (mut difference, mut borrow) = (Vec::with_capacity(larger.len()), 0);
    for place in 0..larger.len() {
        let lent = BASE + limb(larger, place) - limb(smaller, place) - borrow;
        difference.push((lent % BASE) as u32);
        borrow = u64::from(lent < BASE);
    }
    trimmed(difference)
}

pub(super) fn multiply(one: &[u32], other: &[u32]) -> Vec<u32> {
    #[cfg(not(feature = "small"))]
    if one.len().min(other.len()) > SHORT {
        return trimmed(super::long_product::long_product(one, other));
    }
    let mut product = vec![0; one.len() + other.len()];
    for (shift, &factor) in other.iter().enumerate() {
        let mut carry = 0;
        for (sum, &limb) in product[shift..].iter_mut().zip(one) {
            carry += u64::from(*sum) + u64::from(factor) * u64::from(limb);
            *sum = (carry % BASE) as u32;
            carry /= BASE;
        }
        product[shift + one.len()] = carry as u32;
    }
    trimmed(product)
}
