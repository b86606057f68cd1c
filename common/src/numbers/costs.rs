//! Sums of costs that notice an overflow, with or without overflow checks.

use super::builtin::checked_add;
use super::Cost;

pub const OVERFLOW: &str = "a sum of weights overflows their type, or is not a number";

/// The sum, or `None` if it overflows or is not a number. For a type that is not built in, a sum
/// that lies on the wrong side of its first term has wrapped.
#[inline]
pub fn checked_sum<W: Cost>(one: W, other: W) -> Option<W> {
    let sum = checked_add(one, other)?;
    let is_true = if other < W::default() { sum <= one } else { sum >= one };
    is_true.then_some(sum)
}

/// The sum, if it is less than what is known. One that is too high for the type never is.
#[inline]
pub fn sum_below<W: Cost>(one: W, other: W, known: Option<W>) -> Option<W> {
    let zero = W::default();
    let only_grows = (one >= zero) & (other >= zero);
    // A sum that cannot be of use is not formed, so `MAX` may stand for no edge. Zero is added in its
    // place, as a branch here would be hard to predict.
    let is_useless = known.is_some_and(|known| only_grows & ((known <= one) | (known <= other)));
    let sum = checked_sum(one, if is_useless { zero } else { other });
    assert!(sum.is_some() || only_grows, "{OVERFLOW}");
    sum.filter(|&sum| !is_useless & known.map_or(true, |known| sum < known))
}

pub fn assert_number<W: PartialOrd>(weight: W) {
    assert!(weight.partial_cmp(&weight).is_some(), "a weight is not a number");
}
