//! Sums of ranges and rectangles. The type must hold the sum of every one of those. Tested against
//! adding them up.

use crate::numbers::Ring;
use std::ops::Range;

/// The sum of any range of an array.
///
/// ```
/// # use common::searching::*;
/// assert_eq!(PrefixSums::new([1, 10, 100]).sum(1..3), 110);
/// ```
pub struct PrefixSums<T> {
    /// The sum of the first so many.
    sums: Vec<T>,
}

impl<T: Ring> PrefixSums<T> {
    /// For these items. O(n).
    pub fn new(items: impl IntoIterator<Item = T>) -> Self {
        let mut sums = vec![T::from(0)];
        for item in items {
            sums.push(sums[sums.len() - 1] + item);
        }
        Self { sums }
    }

    /// The sum of a range, which is zero if it is empty. O(1).
    ///
    /// # Panics
    /// If the range runs backward or past the end.
    pub fn sum(&self, range: Range<usize>) -> T {
        assert!(range.start <= range.end, "the range runs backward");
        self.sums[range.end] - self.sums[range.start]
    }
}

/// The sum of any rectangle of a grid.
pub struct GridSums<T> {
    /// The sum of the first so many rows and columns.
    sums: Vec<Vec<T>>,
}

impl<T: Ring> GridSums<T> {
    /// For this grid. O(rows columns).
    ///
    /// # Panics
    /// If the rows differ in length.
    pub fn new(grid: &[Vec<T>]) -> Self {
        let columns = grid.first().map_or(0, Vec::len);
        let mut sums = vec![vec![T::from(0); columns + 1]];
        for row in grid {
            assert_eq!(row.len(), columns, "the rows differ in length");
            let (own, above) = (PrefixSums::new(row.iter().copied()).sums, &sums[sums.len() - 1]);
            sums.push(own.into_iter().zip(above).map(|(own, &above)| own + above).collect());
        }
        Self { sums }
    }

    /// The sum of a rectangle, which is zero if it is empty. O(1).
    ///
    /// # Panics
    /// If a range runs backward or past the end.
    pub fn sum(&self, rows: Range<usize>, columns: Range<usize>) -> T {
        assert!(rows.start <= rows.end && columns.start <= columns.end, "a range runs backward");
        let above = |row: usize| self.sums[row][columns.end] - self.sums[row][columns.start];
        above(rows.end) - above(rows.start)
    }
}
