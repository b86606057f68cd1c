//! Gauss-Jordan elimination on floats, with partial pivoting. Tested against exact elimination.

use super::Matrix;

impl Matrix<f64> {
    /// The `x` with `self * x == targets` whose free unknowns are zero, if there is a solution.
    /// O(rows columns rank), and less where most entries are zero.
    ///
    /// `epsilon` is absolute, and must follow the scale of the equations. As unknowns are eliminated,
    /// a coefficient up to it counts as zero, and an equation with none left holds if what remains
    /// of its target is up to it. So it should be below every true coefficient and above the rounding
    /// errors: about 1e-9 of the largest entry or target. Equations or unknowns of very different
    /// sizes should first be scaled to one size. It is no bound on the error of `x`, which is large
    /// if the equations are nearly dependent.
    ///
    /// # Panics
    /// Unless there is a target for each row, every entry and target is finite, and `epsilon` is
    /// zero or more; and if a step or the solution overflows a float.
    ///
    /// ```
    /// # use common::matrices::*;
    /// assert_eq!(Matrix::from_rows(vec![vec![4.0]]).solve_within(&[1.0], 1e-9), Some(vec![0.25]));
    /// ```
    #[inline]
    pub fn solve_within(&self, targets: &[f64], epsilon: f64) -> Option<Vec<f64>> {
        let (mut rows, mut pivots) = (self.beside(targets), Vec::new());
        assert!(epsilon >= 0.0, "epsilon is negative or NaN");
        assert!(rows.iter().all(|row| are_finite(row)), "an entry or target is NaN or infinite");
        for column in 0..self.columns {
            // The largest pivot magnifies rounding errors least.
            let size = |row: usize| rows[row][column].abs();
            let largest =
                (pivots.len()..rows.len()).max_by(|&one, &other| size(one).total_cmp(&size(other)));
            let Some(largest) = largest.filter(|&row| size(row) > epsilon) else { continue };
            rows.swap(pivots.len(), largest);
            let pivot_row = std::mem::take(&mut rows[pivots.len()]);
            for row in rows.iter_mut().filter(|row| !row.is_empty() && row[column] != 0.0) {
                let factor = row[column] / pivot_row[column];
                for (entry, over) in row.iter_mut().zip(&pivot_row).skip(column) {
                    *entry -= factor * over;
                }
            }
            rows[pivots.len()] = pivot_row;
            pivots.push(column);
        }
        // An entry that has overflowed stays infinite or NaN, so one look at the end finds it.
        assert!(rows.iter().all(|row| are_finite(row)), "the elimination overflows a float");
        if rows[pivots.len()..].iter().any(|row| row[self.columns].abs() > epsilon) {
            return None;
        }
        let mut solution = vec![0.0; self.columns];
        for (row, &pivot) in rows.iter().zip(&pivots) {
            solution[pivot] = row[self.columns] / row[pivot];
        }
        assert!(are_finite(&solution), "the solution overflows a float");
        Some(solution)
    }
}

fn are_finite(numbers: &[f64]) -> bool {
    numbers.iter().all(|number| number.is_finite())
}
