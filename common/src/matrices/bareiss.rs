//! Bareiss's elimination, in which every division is exact. Its entries are minors, and it multiplies
//! two of them. Tested against expansion by minors, and against trying every vector.

use crate::numbers::{Divisor, Number};
use std::ops::Div;

pub(super) fn determinant<T: Number + Div<Output = T>>(mut rows: Vec<Vec<T>>) -> T {
    eliminate(&mut rows);
    // Each pivot is the determinant of the rows and columns up to its own.
    rows.pop().and_then(|mut row| row.pop()).unwrap_or(T::from_small(1))
}

pub(super) fn rank<T: Number + Div<Output = T>>(mut rows: Vec<Vec<T>>) -> usize {
    eliminate(&mut rows).len()
}

/// As [`super::reduction::solutions`], but `None` if they are not whole.
pub(super) fn solutions<T: Number + Div<Output = T>>(
    mut rows: Vec<Vec<T>>,
    unknowns: usize,
    targets: usize,
) -> Option<Vec<T>> {
    let pivots = eliminate(&mut rows);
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

/// Brings the rows to echelon form, and gives the column at which each starts.
fn eliminate<T: Number + Div<Output = T>>(rows: &mut [Vec<T>]) -> Vec<usize> {
    let (mut pivots, mut previous) = (Vec::new(), Divisor::new(T::from_small(1)));
    for column in 0..rows.first().map_or(0, Vec::len) {
        let rank = pivots.len();
        let Some(found) = (rank..rows.len()).find(|&row| rows[row][column] != T::from_small(0))
        else {
            continue;
        };
        if found != rank {
            // Negating one of the two keeps the determinant.
            rows.swap(rank, found);
            for entry in &mut rows[found] {
                *entry = T::from_small(0) - entry.clone();
            }
        }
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
    pivots
}
