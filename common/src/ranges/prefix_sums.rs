//! Sums of ranges and rectangles. Tested against adding them up.

use crate::any_range::{within, AnyRange};
use crate::numbers::Number;

/// The sum of any range of an array.
///
/// A build without overflow checks gives every integer sum that fits `T`. With checks, it panics
/// unless every prefix's sum fits too. With floats, a sum is a difference of two prefix sums, so its
/// error follows the items before the range as well: after 1e18, a 1 reads as 0, and after an infinity
/// as NaN. A `SegmentTree` adds only the range's own items.
#[doc(alias = "CumulativeSum", alias = "cumsum")]
#[derive(Clone)]
pub struct PrefixSums<T> {
    /// The sum of the first so many.
    sums: Vec<T>,
}

// The bounds are on the methods, so that a slip such as `new(&items)` gets the note on `Number` at each.
impl<T> PrefixSums<T> {
    /// The prefix sums of the items. O(n).
    pub fn new(items: impl IntoIterator<Item = T>) -> Self
    where
        T: Number,
    {
        let mut sums = vec![T::from_small(0)];
        for item in items {
            sums.push(sums[sums.len() - 1].clone() + item);
        }
        Self { sums }
    }

    /// The sum of a range, which is zero if it is empty. O(1).
    ///
    /// # Panics
    /// If the range runs backward or past the end.
    #[track_caller]
    pub fn sum(&self, range: impl AnyRange<usize>) -> T
    where
        T: Number,
    {
        let range = within(range, self.len());
        self.sums[range.end].clone() - self.sums[range.start].clone()
    }

    /// How many items there are. O(1).
    pub fn len(&self) -> usize {
        self.sums.len() - 1
    }

    /// Whether there are no items. O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

impl<T: Number> FromIterator<T> for PrefixSums<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::new(items)
    }
}

/// The sum of any rectangle of a grid.
///
/// A build without overflow checks gives every integer sum that fits `T`. With checks, it may panic
/// unless every rectangle's sum fits. With floats, a sum's error follows the items above and to the
/// left of the rectangle as well, as in [`PrefixSums`].
#[doc(alias = "CumulativeSum2D")]
#[derive(Clone)]
pub struct GridSums<T> {
    /// The sum of the first so many rows and columns.
    sums: Vec<Vec<T>>,
}

impl<T: Number> GridSums<T> {
    /// The prefix sums of a grid. O(rows columns).
    ///
    /// # Panics
    /// If the rows differ in length.
    pub fn new(grid: &[Vec<T>]) -> Self {
        let columns = grid.first().map_or(0, Vec::len);
        let mut sums = vec![vec![T::from_small(0); columns + 1]];
        for row in grid {
            assert_eq!(row.len(), columns, "the rows differ in length");
            let (own, above) = (PrefixSums::new(row.iter().cloned()).sums, &sums[sums.len() - 1]);
            sums.push(own.into_iter().zip(above).map(|(own, above)| own + above.clone()).collect());
        }
        Self { sums }
    }

    /// The sum of a rectangle, which is zero if it is empty. O(1).
    ///
    /// # Panics
    /// If a range runs backward or past the end.
    #[track_caller]
    pub fn sum(&self, rows: impl AnyRange<usize>, columns: impl AnyRange<usize>) -> T {
        let rows = within(rows, self.sums.len() - 1);
        let columns = within(columns, self.sums[0].len() - 1);
        let above = |row: usize| {
            self.sums[row][columns.end].clone() - self.sums[row][columns.start].clone()
        };
        above(rows.end) - above(rows.start)
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::ranges::views::row_difference;
    use std::fmt::{self, Debug};

    /// The rows: `[[1, 2], [3, 4]]`.
    impl<T: Number + Debug> Debug for GridSums<T> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let prefixes = self.sums.windows(2).map(|pair| row_difference(&pair[1], &pair[0]));
            f.debug_list().entries(prefixes.map(|sums| row_difference(&sums[1..], &sums))).finish()
        }
    }
}
