//! Mo's order for answering many ranges. Tested by keeping a copy of the window.

use crate::any_range::{half_open, AnyRange};
use std::ops::{Bound, Range};

/// Ranges of any form as `start..end`. With no array at hand, an open end would mean nothing.
#[track_caller]
fn with_ends(ranges: &[impl AnyRange<usize>]) -> Vec<Range<usize>> {
    let is_open = ranges.iter().any(|range| range.end_bound() == Bound::Unbounded);
    assert!(!is_open, "each range needs an end");
    ranges.iter().map(|range| half_open(range, 0)).collect()
}

/// The indices of q ranges, in an order in which their ends move O(n sqrt q) in all, where n is the
/// greatest end. O(q log q).
///
/// # Panics
/// If a range has no end.
#[track_caller]
pub fn mo_order(ranges: &[impl AnyRange<usize>]) -> Vec<usize> {
    let ranges = with_ends(ranges);
    let length = ranges.iter().map(|range| range.end).max().unwrap_or(0);
    let block = (length as f64 / (ranges.len() as f64 / 1.5).sqrt().max(1.0) + 1.0) as usize;
    let mut order = Vec::from_iter(0..ranges.len());
    // The end sweeps to the right in one block of starts, and back in the next.
    order.sort_by_cached_key(|&index| {
        let (block, end) = (ranges[index].start / block, ranges[index].end);
        (block, if block % 2 == 0 { end } else { length - end })
    });
    order
}

/// One step of a window over an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The item at this index joins the window on the left.
    AddFirst(usize),
    /// The item at this index joins the window on the right.
    AddLast(usize),
    /// The item at this index leaves the window on the left.
    RemoveFirst(usize),
    /// The item at this index leaves the window on the right.
    RemoveLast(usize),
    /// The window is now the range with this index.
    Answer(usize),
}

/// Moves a window, empty at first, to each of q ranges in turn, in O(n sqrt q + q) steps, where n is
/// the greatest end.
///
/// # Panics
/// If a range runs backward or has no end.
///
/// ```
/// use common::ranges::{mo_steps, Step};
/// let (items, mut sum, mut sums) = ([1, 10, 100], 0, [0; 2]);
/// mo_steps(&[1..3, 0..2], |step| match step {
///     Step::AddFirst(index) | Step::AddLast(index) => sum += items[index],
///     Step::RemoveFirst(index) | Step::RemoveLast(index) => sum -= items[index],
///     Step::Answer(query) => sums[query] = sum,
/// });
/// assert_eq!(sums, [110, 11]);
/// ```
#[doc(alias = "mos_algorithm")]
#[track_caller]
pub fn mo_steps(ranges: &[impl AnyRange<usize>], mut take: impl FnMut(Step)) {
    let (ranges, mut window) = (with_ends(ranges), 0..0);
    for query in mo_order(&ranges) {
        let Range { start, end } = ranges[query];
        assert!(start <= end, "the range runs backward: {start}..{end}");
        (start..window.start).rev().for_each(|index| take(Step::AddFirst(index)));
        (window.end..end).for_each(|index| take(Step::AddLast(index)));
        (window.start..start).for_each(|index| take(Step::RemoveFirst(index)));
        (end..window.end).rev().for_each(|index| take(Step::RemoveLast(index)));
        take(Step::Answer(query));
        window = start..end;
    }
}
