//! School arithmetic on numbers with no sign. Each is its limbs of nine decimal digits, lowest
//! first, with no zero at the top.

use std::cmp::Ordering;

pub(super) const LIMB_DIGITS: usize = 9;
pub(super) const BASE: u64 = 10_u64.pow(LIMB_DIGITS as u32);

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
    let (mut sum, mut carry) = (Vec::new(), 0);
    for place in 0..=one.len().max(other.len()) {
        carry += limb(one, place) + limb(other, place);
        sum.push((carry % BASE) as u32);
        carry /= BASE;
    }
    trimmed(sum)
}

/// `larger` is at least `smaller`.
pub(super) fn subtract(larger: &[u32], smaller: &[u32]) -> Vec<u32> {
    let (mut difference, mut borrow) = (Vec::new(), 0);
    for place in 0..larger.len() {
        let lent = BASE + limb(larger, place) - limb(smaller, place) - borrow;
        difference.push((lent % BASE) as u32);
        borrow = u64::from(lent < BASE);
    }
    trimmed(difference)
}

pub(super) fn multiply(one: &[u32], other: &[u32]) -> Vec<u32> {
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

/// The quotient and the remainder, by long division. The divisor is not zero.
pub(super) fn divide(dividend: &[u32], divisor: &[u32]) -> (Vec<u32>, Vec<u32>) {
    // The limbs from the divisor's second highest up give each of the quotient's, or one more.
    let lowest = divisor.len().saturating_sub(2);
    let top = |limbs: &[u32]| {
        limbs
            .iter()
            .skip(lowest)
            .rev()
            .fold(0, |top, &limb| top * u128::from(BASE) + u128::from(limb))
    };
    let (mut quotient, mut remainder) = (vec![0; dividend.len()], Vec::new());
    for place in (0..dividend.len()).rev() {
        remainder.insert(0, dividend[place]);
        remainder = trimmed(remainder);
        if compare(&remainder, divisor).is_lt() {
            continue;
        }
        let mut guess = (top(&remainder) / top(divisor)).min(u128::from(BASE) - 1) as u32;
        let mut taken = multiply(divisor, &[guess]);
        while compare(&taken, &remainder).is_gt() {
            (guess, taken) = (guess - 1, subtract(&taken, divisor));
        }
        (quotient[place], remainder) = (guess, subtract(&remainder, &taken));
    }
    (trimmed(quotient), remainder)
}
