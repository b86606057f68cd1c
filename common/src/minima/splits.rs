//! Knuth's speed-up of the recurrence on ranges. Tested against trying every split.

use crate::any_range::{within, AnyRange};
use crate::numbers::costs::checked_sum;
use crate::numbers::Cost;
use std::ops::Range;

/// The cheapest way to split each range of `0..length` in two, and the parts again, down to single
/// items. To split a range costs `cost(range)`, wherever the cut is. That is asked once for each range
/// of two items or more. O(n^2) time, and memory for n^2 / 2 costs and as many `u32`.
///
/// For each such range `b..c` within `a..d`, the costs must meet two conditions, as sums of weights that
/// are not negative do. They are not checked: without them, a total may be too high.
/// - `cost(b..c) <= cost(a..d)`.
/// - `cost(a..c) + cost(b..d) <= cost(a..d) + cost(b..c)`, which is the quadrangle inequality.
///
/// # Panics
/// If a cost is NaN, or the total of a split that it tries overflows.
///
/// ```
/// # use common::{minima::*, ranges::PrefixSums};
/// let sums = PrefixSums::new([10, 20, 30, 40]);
/// let splits = cheapest_splits(4, |range| sums.sum(range));
/// assert_eq!((splits.total(..), splits.cut(..), splits.cut(..3)), (190, Some(3), Some(2)));
/// ```
#[doc(alias = "knuth_optimization")]
pub fn cheapest_splits<W: Cost>(
    length: usize,
    mut cost: impl FnMut(Range<usize>) -> W,
) -> Splits<W> {
    let sum = |one: W, other: W| {
        checked_sum(one, other).expect("a sum of costs overflows their type, or is not a number")
    };
    let mut totals = Vec::from_iter((0..=length).rev().map(|rest| vec![W::default(); rest + 1]));
    let mut cuts = Vec::from_iter((0..=length).rev().map(|rest| vec![0; rest + 1]));
    for start in (0..length).rev() {
        for end in start + 2..=length {
            // The cut lies between those of the range without its last item and without its first.
            let size = end - start;
            let (mut first, mut last) = (start + 1, start + 1);
            if size > 2 {
                (first, last) =
                    (cuts[start][size - 1] as usize, cuts[start + 1][size - 1] as usize);
            }
            let parts = |cut: usize| sum(totals[start][cut - start], totals[cut][end - cut]);
            let (mut best, mut least) = (first, parts(first));
            for cut in first + 1..=last {
                let candidate = parts(cut);
                if candidate < least {
                    (best, least) = (cut, candidate);
                }
            }
            totals[start][size] = sum(least, cost(start..end));
            cuts[start][size] = best as u32;
        }
    }
    Splits { totals, cuts }
}

/// What [`cheapest_splits`] found for each range.
///
/// # Panics
/// On a range that runs backward or past the end.
#[derive(Clone, Debug)]
pub struct Splits<W> {
    /// Both are by a range's start, and then by its length.
    totals: Vec<Vec<W>>,
    cuts: Vec<Vec<u32>>,
}

impl<W: Cost> Splits<W> {
    /// The least cost of splitting a range into single items; zero if it has fewer than two. O(1).
    #[track_caller]
    pub fn total(&self, range: impl AnyRange<usize>) -> W {
        let range = within(range, self.totals.len() - 1);
        self.totals[range.start][range.len()]
    }

    /// The first of the best places to split a range, into `start..cut` and `cut..end`, if it has two
    /// items or more. O(1).
    #[track_caller]
    pub fn cut(&self, range: impl AnyRange<usize>) -> Option<usize> {
        let range = within(range, self.cuts.len() - 1);
        (range.len() >= 2).then_some(self.cuts[range.start][range.len()] as usize)
    }
}
