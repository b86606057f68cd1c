//! Bareiss's elimination, in which every division is exact. Its entries are minors, and it multiplies
//! two of them. Tested against expansion by minors, and against trying every vector.

use crate::numbers::{Divisor, Number};
use std::ops::Div;

/// A matrix in echelon form.
struct Echelon<T> {
    rows: Vec<Vec<T>>,
    /// The first column that is not zero, for each row that has one.
    pivots: Vec<usize>,
    has_odd_swaps: bool,
}

pub(super) fn determinant<T: Number + Div<Output = T>>(rows: Vec<Vec<T>>) -> T {
    let size = rows.len();
    let echelon = eliminate(rows, size);
    // Each pivot is the determinant of the rows and columns up to its own.
    let last = echelon.rows.last().map_or(T::from_small(1), |row| row[size - 1].clone());
    if echelon.has_odd_swaps {
        return T::from_small(0) - last;
    }
    last
}

pub(super) fn rank<T: Number + Div<Output = T>>(rows: Vec<Vec<T>>, columns: usize) -> usize {
    eliminate(rows, columns).pivots.len()
}

/// As [`super::reduction::solutions`], but `None` if they are not whole.
pub(super) fn solutions<T: Number + Div<Output = T>>(
    rows: Vec<Vec<T>>,
    unknowns: usize,
    targets: usize,
) -> Option<Vec<T>> {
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
    Some(solutions.concat())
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
