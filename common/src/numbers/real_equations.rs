//! Gauss-Jordan elimination on floats, with partial pivoting. Tested against exact elimination.

use super::Matrix;

impl Matrix<f64> {
    /// The `x` with `self * x == targets` whose free unknowns are zero, if there is a solution. A
    /// magnitude up to `epsilon` counts as zero. O(rows columns rank), and less where most entries
    /// are zero.
    ///
    /// # Panics
    /// Unless there is a target for each row.
    ///
    /// ```
    /// # use common::numbers::*;
    /// assert_eq!(Matrix::from_rows(vec![vec![4.0]]).solve_within(&[1.0], 1e-9), Some(vec![0.25]));
    /// ```
    pub fn solve_within(&self, targets: &[f64], epsilon: f64) -> Option<Vec<f64>> {
        let (mut rows, mut pivots) = (self.beside(targets), Vec::new());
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
        let mut solution = vec![0.0; self.columns];
        for (row, &pivot) in rows.iter().zip(&pivots) {
            solution[pivot] = row[self.columns] / row[pivot];
        }
        rows[pivots.len()..]
            .iter()
            .all(|row| row[self.columns].abs() <= epsilon)
            .then_some(solution)
    }
}
