//! Bareiss's elimination, in which every division is exact. Its entries are minors, and it multiplies
//! two of them. Tested against expansion by minors, and against trying every vector.

use crate::numbers::{Divisor, Number};
use std::ops::Div;

pub(super) struct Echelon<T> {
    rows: Vec<Vec<T>>,
    /// The first column that is not zero, for each row that has one.
    pub pivots: Vec<usize>,
}

/// Whether the entries above each pivot are cleared too, as solving needs.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Clear {
    Below,
    Both,
}

impl<T: Number + Div<Output = T>> Echelon<T> {
    /// The echelon form of the rows, or `None` if an entry on the way is not safe to multiply.
    pub fn of(mut rows: Vec<Vec<T>>, clear: Clear, is_safe: impl Fn(&T) -> bool) -> Option<Self> {
        let (mut pivots, mut previous) = (Vec::new(), T::from_small(1));
        let zero = T::from_small(0);
        for column in 0..rows.first().map_or(0, Vec::len) {
            let rank = pivots.len();
            let Some(found) = (rank..rows.len()).find(|&row| rows[row][column] != zero) else {
                continue;
            };
            let (first, start) = if clear == Clear::Both { (0, 0) } else { (rank, column) };
            if !rows[first..].iter().all(|row| row[start..].iter().all(&is_safe)) {
                return None;
            }
            if found != rank {
                // Negating one of the two keeps the determinant.
                rows.swap(rank, found);
                rows[found] = rows[found].iter().map(|it| zero.clone() - it.clone()).collect();
            }
            let (pivot_row, divisor) = (std::mem::take(&mut rows[rank]), Divisor::new(previous));
            let pivot = pivot_row[column].clone();
            for row in rows[first..].iter_mut().filter(|row| !row.is_empty()) {
                let factor = row[column].clone();
                for (entry, over) in row[start..].iter_mut().zip(&pivot_row[start..]) {
                    let minor = entry.clone() * pivot.clone() - over.clone() * factor.clone();
                    *entry = divisor.divide(minor);
                }
            }
            (rows[rank], previous) = (pivot_row, pivot);
            pivots.push(column);
        }
        Some(Self { rows, pivots })
    }

    /// The last pivot, as each is the determinant of the rows and columns up to its own.
    pub fn determinant(mut self) -> T {
        self.rows.pop().and_then(|mut row| row.pop()).unwrap_or(T::from_small(1))
    }

    /// The solutions, laid out as by [`super::reduction::solutions`], or `None` if they are not whole.
    pub fn solutions(self, unknowns: usize, targets: usize) -> Option<Vec<T>> {
        let mut solutions = vec![T::from_small(0); unknowns * targets];
        for (row, pivot) in self.rows.iter().zip(self.pivots) {
            for (target, entry) in row[unknowns..].iter().enumerate() {
                let value = entry.clone() / row[pivot].clone();
                if pivot >= unknowns || value.clone() * row[pivot].clone() != *entry {
                    return None;
                }
                solutions[pivot * targets + target] = value;
            }
        }
        Some(solutions)
    }
}
