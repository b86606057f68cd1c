//! The simplex method's table, whose columns can be corrected from the inputs by iterative
//! refinement. Tested through `simplex`.

use crate::chance::Random;
use crate::numbers::Number;
use std::ops::Div;

/// The share of each input that may be rounding error: some fifty of its last places.
const TOLERANCE: f64 = 1e-14;
/// An entry that one correction shrinks to this share of itself is taken to have been all error.
const COLLAPSE: f64 = 1e-3;
const MOST_CORRECTIONS: usize = 30;

/// Floats have lost the way: a number overflows, or the constraints are too nearly dependent.
pub(super) struct TooDependent;

/// Equation i says that row i of the inputs times the unknowns, plus a slack of its own, is zero.
/// The last equation's slack is the objective, and the last unknown is fixed at -1, so that its
/// column holds the limits. The variables are numbered with the unknowns first, then the slacks.
///
/// Row r of the table says that `basic[r]`, plus each entry times its column's `free` variable, is zero.
pub(super) struct Tableau {
    pub(super) inputs: Vec<Vec<f64>>,
    pub(super) entries: Vec<Vec<f64>>,
    pub(super) basic: Vec<usize>,
    pub(super) free: Vec<usize>,
    /// The row and the column of each exchange so far.
    pub(super) pivots: Vec<(usize, usize)>,
    /// For each row, the most by which rounding may have moved its entry in the last column.
    value_doubts: Vec<f64>,
    /// The columns whose variables are slacks, each with its slack's equation.
    slack_columns: Vec<(usize, usize)>,
}

impl Tableau {
    /// The table in which the slacks are basic.
    #[inline]
    pub(super) fn of_inputs(inputs: Vec<Vec<f64>>) -> Self {
        let width = inputs[0].len();
        let (basic, free) = ((width..width + inputs.len()).collect(), (0..width).collect());
        Self {
            entries: inputs.clone(),
            inputs,
            basic,
            free,
            pivots: Vec::new(),
            value_doubts: Vec::new(),
            slack_columns: Vec::new(),
        }
    }

    /// Swaps a row's basic variable for a column's free one. O(mn).
    #[inline]
    pub(super) fn exchange(&mut self, row: usize, column: usize) {
        pivot_on(&mut self.entries, row, column);
        self.pivots.push((row, column));
        std::mem::swap(&mut self.basic[row], &mut self.free[column]);
        self.slack_columns.retain(|&(other, _)| other != column);
        let equation = self.free[column].checked_sub(self.free.len());
        self.slack_columns.extend(equation.map(|equation| (column, equation)));
    }

    /// The rows of the unknowns and the objective whose values may be off by more than `accuracy`,
    /// relative or absolute. O(m).
    #[inline]
    pub(super) fn doubtful_rows(&self, accuracy: f64) -> Vec<usize> {
        let (objective, values) = (self.basic.len() - 1, self.free.len() - 1);
        let answers = (0..=objective).filter(|&row| row == objective || self.basic[row] < values);
        let allowed = |row: usize| accuracy * self.entries[row][values].abs().max(1.0);
        answers.filter(|&row| self.value_doubts[row] > allowed(row)).collect()
    }

    /// A hash of the set of basic variables. O(m).
    #[inline]
    pub(super) fn basis_hash(&self) -> u64 {
        self.basic.iter().fold(0, |hash, &it| hash ^ Random::with_seed(it as u64).bits())
    }

    /// Rids a column of the error that the exchanges have left in it, and then makes zero each entry
    /// that the rounding of the inputs accounts for. So its signs can be trusted, however the rows
    /// and the columns are scaled. O(m min(m, n)) for each correction, of which there are few.
    #[inline]
    pub(super) fn refine_column(&mut self, column: usize) -> Result<(), TooDependent> {
        let width = self.free.len();
        for _ in 0..MOST_CORRECTIONS {
            let (misses, mut is_settled) = (self.residuals(column), true);
            let mut corrected = Vec::with_capacity(self.basic.len());
            // The slacks' columns are the inverse that turns the equations' misses into corrections.
            for (row, &variable) in self.entries.iter().zip(&self.basic) {
                let own = variable.checked_sub(width).map(|equation| misses[equation]);
                let (mut error, mut doubt) = own.unwrap_or_default();
                for &(slack, equation) in &self.slack_columns {
                    error += row[slack] * misses[equation].0;
                    doubt += row[slack].abs() * misses[equation].1;
                }
                if !(error + doubt).is_finite() {
                    return Err(TooDependent);
                }
                is_settled &= error.abs() <= doubt;
                corrected.push((row[column] - error, doubt));
            }
            for (row, &(entry, doubt)) in self.entries.iter_mut().zip(&corrected) {
                let noise =
                    if is_settled { doubt } else { doubt.max(row[column].abs() * COLLAPSE) };
                row[column] = if entry.abs() <= noise { 0.0 } else { entry };
            }
            if is_settled {
                if column == width - 1 {
                    self.value_doubts = corrected.iter().map(|&(_, doubt)| doubt).collect();
                }
                return Ok(());
            }
        }
        Err(TooDependent)
    }

    /// For each equation, how far it is from holding when the column's variable is -1 and the other
    /// free ones are zero, and how much of that rounding may account for.
    #[inline]
    fn residuals(&self, column: usize) -> Vec<(f64, f64)> {
        let width = self.free.len();
        let values = self.basic.iter().zip(&self.entries).map(|(&it, row)| (it, row[column]));
        let (mut unknowns, mut slacks) = (Vec::new(), vec![0.0; self.basic.len()]);
        for (variable, value) in values.chain([(self.free[column], -1.0)]) {
            if variable >= width {
                slacks[variable - width] = value;
            } else if value != 0.0 {
                unknowns.push((variable, value));
            }
        }
        let miss = |(row, slack): (&Vec<f64>, f64)| {
            let terms = unknowns.iter().map(|&(unknown, value)| row[unknown] * value);
            let (sum, size) =
                terms.fold((slack, slack.abs()), |(sum, size), it| (sum + it, size + it.abs()));
            (sum, size * TOLERANCE)
        };
        self.inputs.iter().zip(slacks).map(miss).collect()
    }
}

/// Solves one row of a table for a column's variable, and eliminates that from the other rows. O(mn).
pub(super) fn pivot_on<T: Number + Copy + Div<Output = T>>(
    table: &mut [Vec<T>],
    row: usize,
    column: usize,
) {
    let [zero, one] = [0, 1].map(T::from_small);
    let mut solved = std::mem::take(&mut table[row]);
    let pivot = std::mem::replace(&mut solved[column], one);
    for entry in solved.iter_mut().filter(|entry| **entry != zero) {
        *entry = *entry / pivot;
    }
    for other in table.iter_mut().filter(|other| !other.is_empty() && other[column] != zero) {
        let factor = std::mem::replace(&mut other[column], zero);
        for (entry, &by) in other.iter_mut().zip(&solved) {
            *entry = *entry - factor * by;
        }
    }
    table[row] = solved;
}
