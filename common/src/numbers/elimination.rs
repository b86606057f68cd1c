//! Exact elimination, by Bareiss's method: every division is exact, so it suits integers as well as
//! a prime modulus. An integer type must be signed, and hold twice the square of any minor.
//! Tested against expansion by minors, and against trying every vector.

use super::{reduction, Divisor, Entry, Matrix, Number};
use std::ops::Div;

/// A matrix in echelon form.
struct Echelon<T> {
    rows: Vec<Vec<T>>,
    /// The first column that is not zero, for each row that has one.
    pivots: Vec<usize>,
    has_odd_swaps: bool,
}

/// With our modular integers, each of these panics unless the modulus is prime.
impl<T: Entry + Eq + Div<Output = T>> Matrix<T> {
    /// Its determinant, for integers or a prime modulus. O(n^3).
    ///
    /// # Panics
    /// If it is not square.
    ///
    /// ```
    /// # use common::numbers::*;
    /// assert_eq!(Matrix::from_rows(vec![vec![0, 2], vec![3, 4]]).determinant(), -6);
    /// ```
    pub fn determinant(&self) -> T {
        let size = self.square_size();
        if T::forms_a_field() {
            return reduction::determinant(self.rows.clone());
        }
        let echelon = eliminate(self.rows.clone(), size);
        // Each pivot is the determinant of the rows and columns up to its own.
        let last =
            if size == 0 { T::from_small(1) } else { echelon.rows[size - 1][size - 1].clone() };
        if echelon.has_odd_swaps {
            return T::from_small(0) - last;
        }
        last
    }

    /// Its rank, for integers or a prime modulus. O(rows columns rank).
    pub fn rank(&self) -> usize {
        if T::forms_a_field() {
            return reduction::reduce(&mut self.rows.clone()).iter().flatten().count();
        }
        eliminate(self.rows.clone(), self.columns).pivots.len()
    }

    /// The `x` with `self * x == targets` whose free unknowns are zero. It is `None` if there is no
    /// solution, or for integers if that one is not whole. O(rows columns rank).
    ///
    /// # Panics
    /// Unless there is a target for each row.
    pub fn solve(&self, targets: &[T]) -> Option<Vec<T>> {
        Some(solutions(self.beside(targets), self.columns, 1)?.concat())
    }

    /// Its inverse. It is `None` if there is none, or for integers if it is not whole. O(n^3).
    ///
    /// # Panics
    /// If it is not square.
    pub fn inverse(&self) -> Option<Self> {
        let size = self.square_size();
        let rows = self.rows.iter().zip(Self::identity(size).rows);
        let rows = rows.map(|(row, unit)| [&row[..], &unit].concat()).collect();
        solutions(rows, size, size).map(Self::from_rows)
    }
}

impl<T: Entry> Matrix<T> {
    /// Its rows, each with one more entry.
    pub(super) fn beside(&self, column: &[T]) -> Vec<Vec<T>> {
        assert_eq!(self.rows.len(), column.len(), "each row needs a target");
        self.rows
            .iter()
            .zip(column)
            .map(|(row, last)| [row, std::slice::from_ref(last)].concat())
            .collect()
    }
}

/// As [`reduction::solutions`], for integers too.
fn solutions<T: Entry + Div<Output = T>>(
    rows: Vec<Vec<T>>,
    unknowns: usize,
    targets: usize,
) -> Option<Vec<Vec<T>>> {
    if T::forms_a_field() {
        return reduction::solutions(rows, unknowns, targets);
    }
    let Echelon { rows, pivots, .. } = eliminate(rows, unknowns + targets);
    if pivots.last() >= Some(&unknowns) {
        return None;
    }
    let mut solutions = vec![vec![T::from_small(0); targets]; unknowns];
    for (row, &pivot) in rows.iter().zip(&pivots).rev() {
        for target in 0..targets {
            let mut rest = row[unknowns + target].clone();
            for column in pivot + 1..unknowns {
                rest = rest - row[column].clone() * solutions[column][target].clone();
            }
            solutions[pivot][target] = rest.clone() / row[pivot].clone();
            if solutions[pivot][target].clone() * row[pivot].clone() != rest {
                return None;
            }
        }
    }
    Some(solutions)
}

fn eliminate<T: Number + Div<Output = T>>(mut rows: Vec<Vec<T>>, columns: usize) -> Echelon<T> {
    let (mut pivots, mut has_odd_swaps, mut previous) =
        (Vec::new(), false, Divisor::new(T::from_small(1)));
    for column in 0..columns {
        let rank = pivots.len();
        let Some(found) = (rank..rows.len()).find(|&row| rows[row][column] != T::from_small(0))
        else {
            continue;
        };
        rows.swap(rank, found);
        has_odd_swaps ^= rank != found;
        let (above, below) = rows.split_at_mut(rank + 1);
        let (pivot, pivot_row) = (above[rank][column].clone(), &above[rank][column..]);
        for row in below {
            let factor = row[column].clone();
            for (entry, over) in row[column..].iter_mut().zip(pivot_row) {
                *entry =
                    previous.divide(entry.clone() * pivot.clone() - over.clone() * factor.clone());
            }
        }
        previous = Divisor::new(pivot);
        pivots.push(column);
    }
    Echelon { rows, pivots, has_odd_swaps }
}
