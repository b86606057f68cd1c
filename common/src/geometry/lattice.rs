//! Floats as large integers, on which no two decisions contradict each other. Tested through the
//! circles that use it, at every scale.

use super::rounding::{exact, power_of_two_below};
use super::{Point, RealPoint};
use std::cmp::Ordering;

/// The slack is 1e-14 of the largest number, so that number comes to under 3.3e18 units.
const UNITS_IN_SLACK: f64 = 16384.0;

/// The length to count in for numbers that have this slack. It is 1 for whole ones, which have
/// none, and otherwise a power of two that is finer than the last place of the largest.
#[inline]
pub(super) fn lattice_unit(slack: f64) -> f64 {
    if slack == 0.0 {
        return 1.0;
    }
    power_of_two_below(slack) / UNITS_IN_SLACK
}

/// A point in whole units.
#[inline]
pub(super) fn on_lattice(point: RealPoint, unit: f64) -> Point {
    exact(point / unit)
}

/// Compares two products, which need not fit an `i128`.
#[inline]
pub(super) fn compare_products(one: [i128; 2], other: [i128; 2]) -> Ordering {
    if [one, other].iter().flatten().all(|&factor| i64::try_from(factor).is_ok()) {
        return (one[0] * one[1]).cmp(&(other[0] * other[1]));
    }
    wide_product(one).cmp(&wide_product(other))
}

/// The high and the low 128 bits of a product, by long multiplication in digits of 64 bits.
#[inline]
fn wide_product([one, other]: [i128; 2]) -> (i128, u128) {
    let high = |number: i128| number >> u64::BITS;
    let low = |number: i128| i128::from(number as u64);
    let carry = (low(one) as u128 * low(other) as u128) >> u64::BITS;
    let first = high(one) * low(other) + carry as i128;
    let second = low(one) * high(other) + low(first);
    (high(one) * high(other) + high(first) + high(second), one.wrapping_mul(other) as u128)
}
