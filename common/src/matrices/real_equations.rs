//! Gaussian elimination on floats, with partial pivoting. Tested against exact elimination.

use super::Matrix;
use crate::numbers::WHOLE_LIMIT;

/// What is left of some terms is taken for rounding if it is up to this share of their magnitudes.
const ROUNDING: f64 = 64.0 * f64::EPSILON;
/// A pivot under this share of its equation's largest coefficient is taken only for want of a better one.
const SAFE_SHARE: f64 = 1e-6;

impl Matrix<f64> {
    /// The `x` with `self * x == targets` whose free unknowns are zero, if there is a solution.
    /// O(rows columns rank), and less where most entries are zero.
    ///
    /// As unknowns are eliminated, a coefficient up to `epsilon` counts as zero, and an equation with
    /// none left holds if what remains of its target is up to it. It is absolute, so keep it below
    /// every true coefficient: 1e-9 suits most input. Whatever it is, a number also counts as zero if it
    /// is under 1.4e-14 of the rounded terms that were subtracted to leave it, so a large entry loosens only
    /// the equations that it reaches.
    ///
    /// Nearly dependent equations magnify rounding past that, and call for a larger `epsilon`, up to
    /// 1e-9 of their entries. It is no bound on the error of `x`, which is large for such equations, and
    /// may be if the coefficients differ by nine or more powers of ten.
    ///
    /// # Panics
    /// Unless there is a target for each row, every entry and target is finite, and `epsilon` is
    /// zero or more; and if a step or the solution overflows a float.
    #[inline]
    pub fn solve_within(&self, targets: &[f64], epsilon: f64) -> Option<Vec<f64>> {
        let (mut rows, mut pivots) = (self.augmented(targets), Vec::new());
        assert!(epsilon >= 0.0, "epsilon is negative or NaN");
        assert!(rows.iter().all(|row| are_finite(row)), "an entry or target is NaN or infinite");
        for column in 0..self.columns {
            // The largest pivot magnifies rounding errors least, unless its own equation dwarfs it.
            let (mut largest, mut best) = (None, (0.0, 0.0));
            for row in pivots.len()..rows.len() {
                let size = rows[row][column].abs();
                // Most rows could not win with any share, and are not gone through.
                if size <= epsilon || (SAFE_SHARE, size) <= best {
                    continue;
                }
                let coefficients = rows[row][column..self.columns].iter();
                let scale = coefficients.fold(size, |scale, entry| scale.max(entry.abs()));
                let merit = (SAFE_SHARE.min(size / scale), size);
                if merit > best && !is_rounding(&rows, &pivots, row, column) {
                    (largest, best) = (Some(row), merit);
                }
            }
            let Some(largest) = largest else { continue };
            rows.swap(pivots.len(), largest);
            let (above, below) = rows.split_at_mut(pivots.len() + 1);
            let pivot_row = &above[pivots.len()];
            for row in below.iter_mut().filter(|row| row[column] != 0.0) {
                // The factor is kept in place of the entry that it clears.
                let factor = row[column] / pivot_row[column];
                row[column] = factor;
                for (entry, over) in row.iter_mut().zip(pivot_row).skip(column + 1) {
                    *entry -= factor * over;
                }
            }
            pivots.push(column);
        }
        // An entry that has overflowed stays infinite or NaN, so one look at the end finds it.
        assert!(rows.iter().all(|row| are_finite(row)), "the elimination overflows a float");
        for row in pivots.len()..rows.len() {
            if rows[row][self.columns].abs() > epsilon
                && !is_rounding(&rows, &pivots, row, self.columns)
            {
                return None;
            }
        }
        let mut solution = vec![0.0; self.columns];
        for (row, &pivot) in rows.iter().zip(&pivots).rev() {
            let known: f64 =
                (pivot + 1..self.columns).map(|later| row[later] * solution[later]).sum();
            solution[pivot] = (row[self.columns] - known) / row[pivot];
        }
        assert!(are_finite(&solution), "the solution overflows a float");
        Some(solution)
    }
}

/// Whether an entry below the pivots' rows is lost in the rounding of what was subtracted from it.
fn is_rounding(rows: &[Vec<f64>], pivots: &[usize], row: usize, column: usize) -> bool {
    let mut slack = 0.0;
    for (above, &pivot) in rows.iter().zip(pivots) {
        let (factor, entry) = (rows[row][pivot], above[column]);
        let size = (factor * entry).abs();
        let is_exact = size < WHOLE_LIMIT && factor.fract() == 0.0 && entry.fract() == 0.0;
        if !is_exact {
            slack += ROUNDING * size;
        }
    }
    rows[row][column].abs() <= slack
}

fn are_finite(numbers: &[f64]) -> bool {
    numbers.iter().all(|number| number.is_finite())
}
