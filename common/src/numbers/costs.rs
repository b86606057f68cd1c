//! Sums of costs that notice an overflow, with or without overflow checks.

use super::builtin::{checked_add, is_builtin};
use super::Cost;

pub const OVERFLOW: &str = "a sum of weights overflows their type, or is not a number";

/// The sum, or `None` if it overflows or is not a number. For a type that is not built in, a sum
/// on the wrong side of its first term has wrapped.
#[inline]
pub fn checked_sum<W: Cost>(one: W, other: W) -> Option<W> {
    let sum = checked_add(one, other)?;
    let is_valid = if other < W::default() { sum <= one } else { sum >= one };
    is_valid.then_some(sum)
}

/// The sum, if it is less than the best known. A sum that is too high for the type gives `None`, so that
/// `MAX` may stand for no edge. It panics on a sum that is too low, or not a number.
#[inline]
pub fn sum_below<W: Cost>(one: W, other: W, known: Option<W>) -> Option<W> {
    let only_grows = one >= W::default() && other >= W::default();
    // The `+` of another type, such as `Duration`, may panic, so it is spared a sum that cannot win.
    if !is_builtin::<W>() && only_grows && known.is_some_and(|it| it <= one || it <= other) {
        return None;
    }
    let sum = checked_sum(one, other);
    assert!(sum.is_some() || only_grows, "{OVERFLOW}");
    sum.filter(|&sum| known.map_or(true, |known| sum < known))
}

pub fn assert_number<W: PartialOrd>(weight: W) {
    assert!(weight.partial_cmp(&weight).is_some(), "a weight is not a number");
}
