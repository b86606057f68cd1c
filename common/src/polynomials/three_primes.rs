//! Products under three primes tell the exact product, by the Chinese remainder theorem.

use crate::modular::vectors::Transform;
use crate::modular::Mod;

const FIRST: u32 = 1_811_939_329;
const SECOND: u32 = 2_013_265_921;
const THIRD: u32 = 2_113_929_217;
/// The greatest power of two that divides each of them less one.
const LONGEST: usize = 1 << 25;

pub(super) fn transforms(longest: usize) -> Vec<Transform> {
    assert!(longest <= LONGEST, "a product may have at most {LONGEST} terms");
    [FIRST, SECOND, THIRD].map(|prime| Transform::new(prime, longest)).into()
}

/// The transform of up to `length` numbers of any size.
pub(super) fn spectrum(
    transform: &Transform,
    numbers: impl ExactSizeIterator<Item = u32>,
    length: usize,
) -> Vec<u32> {
    let reduce_once = |number: u32| number.min(number.wrapping_sub(transform.prime));
    assert!(numbers.len() <= length, "the cycle is too short");
    let mut values = Vec::with_capacity(length);
    values.extend(numbers.map(|number| reduce_once(reduce_once(number))));
    values.resize(length, 0);
    transform.forward(&mut values);
    values
}

/// For each place, the number that has these remainders, as `low + BASE * high`.
pub(super) fn combined(remainders: &[Vec<u32>]) -> impl Iterator<Item = (u32, u64)> + '_ {
    let over_first =
        (Mod::<SECOND>::new(FIRST).reciprocal(), Mod::<THIRD>::new(FIRST).reciprocal());
    let over_second = Mod::<THIRD>::new(SECOND).reciprocal();
    let places = remainders[0].iter().zip(&remainders[1]).zip(&remainders[2]);
    places.map(move |((&low, &second), &third)| {
        let middle = ((Mod::raw(second) - Mod::raw(low)) * over_first.0).val();
        let top =
            ((Mod::raw(third) - Mod::raw(low)) * over_first.1 - Mod::raw(middle)) * over_second;
        (low, u64::from(middle) + u64::from(SECOND) * u64::from(top.val()))
    })
}

pub(super) const BASE: u64 = FIRST as u64;
pub(super) const PRODUCT: i128 = FIRST as i128 * SECOND as i128 * THIRD as i128;
