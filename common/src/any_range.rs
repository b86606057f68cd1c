//! One way to take a range, for the whole library.

use std::ops::{
    Bound, Range, RangeBounds, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive,
};

/// A range in any of Rust's forms: `a..b`, `a..=b`, `a..`, `..b`, `..=b` or `..`.
///
/// This is `RangeBounds` without its ranges of references. Those would keep the compiler from
/// inferring the ends' type, as in `sums.sum(input.read()..input.read())`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a range of `{T}`",
    note = "write `a..b`, `a..=b` or `..`; positions are `usize`"
)]
pub trait AnyRange<T>: RangeBounds<T> {}

impl<T> AnyRange<T> for Range<T> {}
impl<T> AnyRange<T> for RangeInclusive<T> {}
impl<T> AnyRange<T> for RangeFrom<T> {}
impl<T> AnyRange<T> for RangeTo<T> {}
impl<T> AnyRange<T> for RangeToInclusive<T> {}
impl<T> AnyRange<T> for RangeFull {}
impl<T> AnyRange<T> for (Bound<T>, Bound<T>) {}

/// A range of any form as `start..end`, where an open end is `length`. Nothing is checked.
#[inline]
pub fn half_open(range: &impl AnyRange<usize>, length: usize) -> Range<usize> {
    let start = match range.start_bound() {
        Bound::Included(&first) => first,
        Bound::Excluded(&before) => before.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&last) => last.saturating_add(1),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => length,
    };
    start..end
}

/// A range of any form as `start..end`. Panics unless a slice of that length would take the range.
#[inline]
#[track_caller]
pub fn within(range: impl AnyRange<usize>, length: usize) -> Range<usize> {
    let Range { start, end } = half_open(&range, length);
    assert!(start <= end, "the range runs backward: {start}..{end}");
    assert!(end <= length, "the range {start}..{end} runs past the length, {length}");
    start..end
}
