//! The Fenwick tree of a grid. Tested against adding up its cells.

use super::partial_sums::PartialSums;
use crate::any_range::{within, AnyRange};
use crate::numbers::Number;

/// Sums of rectangles while single cells change. Each operation takes O(log rows log columns). Its
/// limits are those of a [`Fenwick`](super::Fenwick). For a few points on a huge grid, use
/// [`SparseFenwick2D`](super::SparseFenwick2D).
///
/// # Panics
/// On a cell or a range that is outside the grid.
#[doc(alias = "BIT2D", alias = "FenwickTree2D")]
#[derive(Clone)]
pub struct Fenwick2D<T> {
    /// Entry `i` has the rows `i & (i + 1)..=i`, added together.
    bands: Vec<PartialSums<T>>,
    columns: usize,
}

impl<T: Number> Fenwick2D<T> {
    /// A grid of zeros. O(rows columns).
    pub fn new(rows: usize, columns: usize) -> Self {
        Self { bands: vec![PartialSums::new(columns); rows], columns }
    }

    /// One cell.
    #[track_caller]
    pub fn get(&self, row: usize, column: usize) -> T {
        self.sum(row..=row, column..=column)
    }

    /// Replaces one cell.
    #[track_caller]
    pub fn set(&mut self, row: usize, column: usize, item: T) {
        self.subtract(row, column, self.get(row, column));
        self.add(row, column, item);
    }

    /// Adds to one cell.
    #[track_caller]
    pub fn add(&mut self, row: usize, column: usize, amount: T) {
        self.change_bands(row, column, |sum| sum + amount.clone());
    }

    /// Subtracts from one cell, which suits an unsigned type.
    #[track_caller]
    pub fn subtract(&mut self, row: usize, column: usize, amount: T) {
        self.change_bands(row, column, |sum| sum - amount.clone());
    }

    /// The sum of the cells in these rows and these columns.
    #[track_caller]
    pub fn sum(&self, rows: impl AnyRange<usize>, columns: impl AnyRange<usize>) -> T {
        let (rows, columns) = (within(rows, self.bands.len()), within(columns, self.columns));
        let sum_of_first = |mut count: usize| {
            let mut sum = T::from_small(0);
            while count > 0 {
                sum = sum + self.bands[count - 1].sum(columns.clone());
                count &= count - 1;
            }
            sum
        };
        sum_of_first(rows.end) - sum_of_first(rows.start)
    }

    #[track_caller]
    fn change_bands(&mut self, mut row: usize, column: usize, changed: impl Fn(T) -> T) {
        assert!(row < self.bands.len(), "the row {row} is past the height, {}", self.bands.len());
        while let Some(band) = self.bands.get_mut(row) {
            band.change(column, &changed);
            row |= row + 1;
        }
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::numbers::is_float;
    use crate::ranges::views::{row_difference, unsummed};
    use std::fmt::{self, Debug};

    /// The rows: `[[1, 2], [3, 4]]`.
    impl<T: Number + Debug> Debug for Fenwick2D<T> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            // Floats must be rounded as `get` rounds them, while integers must not overflow as it may.
            if is_float::<T>() {
                let cells =
                    |row| Vec::from_iter((0..self.columns).map(|column| self.get(row, column)));
                return f.debug_list().entries((0..self.bands.len()).map(cells)).finish();
            }
            let bands = self.bands.iter().map(PartialSums::items).collect();
            unsummed::<Vec<T>>(bands, |band, part| row_difference(band, part)).fmt(f)
        }
    }
}
