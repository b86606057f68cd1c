//! Knuth's speed-up of the recurrence on ranges. Tested against trying every split.

use crate::any_range::{within, AnyRange};
use crate::numbers::costs::{checked_sum, sum_below};
use crate::numbers::{to_f64, to_i128, Cost};
use std::cmp::Ordering;
use std::ops::Range;

const OVERFLOW: &str = "a sum of costs overflows their type, or is not a number";
/// Stands for the cut of a range whose least total is too high for its type. No range is cut at 0.
const TOO_HIGH: u32 = 0;
/// Floats meet a condition if they miss it by no more than so many roundings of the costs in it.
const ROUNDINGS: f64 = 64.0;

/// The cheapest way to split each range of `0..length` in two, and the parts again, down to single
/// items. To split a range costs `cost(range)`, wherever the cut is. That is asked once for each range
/// of two items or more. It takes memory for n^2 / 2 costs and as many `u32`.
///
/// It takes O(n^2) time if the costs meet Knuth's two conditions for each such range `b..c` within
/// `a..d`, as sums of weights that are not negative do. Built-in floats may miss them by rounding.
/// With any other costs, or once a total has overflowed, it tries every cut, in O(n^3).
/// - `cost(b..c) <= cost(a..d)`.
/// - `cost(a..c) + cost(b..d) <= cost(a..d) + cost(b..c)`, which is the quadrangle inequality.
///
/// # Panics
/// If a cost is NaN, or if one is negative and some range's least total overflows. With no negative cost,
/// only a total that is asked for has to fit, so 1e18 or `MAX` may stand for a range that is never split.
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
    let mut totals = Vec::from_iter((0..=length).rev().map(|rest| vec![W::default(); rest + 1]));
    let mut cuts = Vec::from_iter((0..=length).rev().map(|rest| vec![TOO_HIGH; rest + 1]));
    // The costs of the ranges from `start` and from the next item, by their ends.
    let (mut costs, mut next_costs) =
        (vec![W::default(); length + 1], vec![W::default(); length + 1]);
    let (mut meets_conditions, mut has_overflowed, mut has_negative) = (true, false, false);
    for start in (0..length).rev() {
        for end in start + 2..=length {
            costs[end] = cost(start..end);
            let size = end - start;
            let (mut first, mut last) = (start + 1, end - 1);
            if size > 2 && meets_conditions {
                // The conditions on ranges that differ by one item imply all the others.
                let (whole, front, back) = (costs[end], costs[end - 1], next_costs[end]);
                // A single item has no cost. With this for it, the second condition follows from the first.
                let lesser = if front < back { front } else { back };
                let middle = if size > 3 { next_costs[end - 1] } else { lesser };
                meets_conditions = meet_knuths_conditions([whole, front, back, middle]);
                if meets_conditions {
                    // The cut lies between those of the range without its last item and without its first.
                    (first, last) =
                        (cuts[start][size - 1] as usize, cuts[start + 1][size - 1] as usize);
                }
            }
            let (mut least, mut best_cut) = (None, first);
            for cut in first..=last {
                if has_overflowed && !(fits(&cuts, start..cut) && fits(&cuts, cut..end)) {
                    continue;
                }
                let (left, right) = (totals[start][cut - start], totals[cut][end - cut]);
                if let Some(sum) = sum_below(left, right, least) {
                    (least, best_cut) = (Some(sum), cut);
                }
            }
            match least.and_then(|least| checked_sum(least, costs[end])) {
                Some(total) => (totals[start][size], cuts[start][size]) = (total, best_cut as u32),
                None => (has_overflowed, meets_conditions) = (true, false),
            }
            // A negative cost could bring a total that was too high back within its type.
            has_negative |= costs[end].partial_cmp(&W::default()).map_or(true, Ordering::is_lt);
            assert!(!(has_overflowed && has_negative), "{OVERFLOW}");
        }
        std::mem::swap(&mut costs, &mut next_costs);
    }
    Splits { totals, cuts }
}

/// Whether a range's least total fits its type.
#[inline]
fn fits(cuts: &[Vec<u32>], range: Range<usize>) -> bool {
    range.len() < 2 || cuts[range.start][range.len()] != TOO_HIGH
}

/// Checks Knuth's conditions on the costs of a range, and of it without its last item, its first, and both.
fn meet_knuths_conditions<W: Cost>(costs: [W; 4]) -> bool {
    if let [Some((whole, epsilon)), Some((front, _)), Some((back, _)), Some((middle, _))] =
        costs.map(to_f64)
    {
        let slack = ROUNDINGS * epsilon * whole.abs().max(middle.abs());
        return front.max(back) <= whole + slack && front + back <= whole + middle + slack;
    }
    let [whole, front, back, middle] = costs;
    if !(front <= whole && back <= whole) {
        return false;
    }
    if let [Some(whole), Some(front), Some(back), Some(middle)] = costs.map(to_i128) {
        // Unlike the sums, these differences always fit.
        return back.abs_diff(middle) <= whole.abs_diff(front);
    }
    let sums = checked_sum(front, back).zip(checked_sum(whole, middle));
    sums.is_some_and(|(crossing, nested)| crossing <= nested)
}

/// What [`cheapest_splits`] found for each range.
///
/// # Panics
/// On a range that runs backward or past the end, or whose least total overflows.
#[derive(Clone)]
pub struct Splits<W> {
    /// Both are by a range's start, and then by its length.
    totals: Vec<Vec<W>>,
    cuts: Vec<Vec<u32>>,
}

impl<W: Cost> Splits<W> {
    /// The least cost of splitting a range into single items; zero if it has fewer than two. O(1).
    #[track_caller]
    pub fn total(&self, range: impl AnyRange<usize>) -> W {
        let range = self.checked(range);
        self.totals[range.start][range.len()]
    }

    /// The first of the best places to split a range, into `start..cut` and `cut..end`, if it has two
    /// items or more. O(1).
    #[track_caller]
    pub fn cut(&self, range: impl AnyRange<usize>) -> Option<usize> {
        let range = self.checked(range);
        (range.len() >= 2).then_some(self.cuts[range.start][range.len()] as usize)
    }

    #[track_caller]
    fn checked(&self, range: impl AnyRange<usize>) -> Range<usize> {
        let range = within(range, self.cuts.len() - 1);
        assert!(fits(&self.cuts, range.clone()), "{OVERFLOW}");
        range
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::views::{view, OVERFLOW_MARK};
    use std::fmt::{self, Debug};

    /// The total and the cut of each range of two items or more: `{0..2: 5 cut at 1}`, with `overflow` for a
    /// total that does not fit.
    impl<W: Debug> Debug for Splits<W> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let mut ranges = f.debug_map();
            for (start, (totals, cuts)) in self.totals.iter().zip(&self.cuts).enumerate() {
                for length in 2..cuts.len() {
                    let split = view(|f| match cuts[length] {
                        TOO_HIGH => f.write_str(OVERFLOW_MARK),
                        cut => write!(f, "{:?} cut at {cut}", totals[length]),
                    });
                    ranges.entry(&(start..start + length), &split);
                }
            }
            ranges.finish()
        }
    }
}
