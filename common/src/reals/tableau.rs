//! The simplex method's table, whose columns can be corrected from the inputs by iterative
//! refinement. Tested through `simplex`.

use crate::chance::Random;
use crate::numbers::{Number, WHOLE_LIMIT};
use std::cell::OnceCell;
use std::ops::Div;

/// The share of each input that may be rounding error: some fifty of its last places.
const TOLERANCE: f64 = 1e-14;
/// An entry that one correction shrinks to this share of itself is taken to have been all error.
const COLLAPSE: f64 = 1e-3;
const MOST_CORRECTIONS: usize = 30;
/// If whole numbers are below this before and after an exchange, no product was too long for a float.
const EXACT_LIMIT: f64 = WHOLE_LIMIT / 2.0;
/// How many sums run side by side, so that none waits for the one before.
const LANES: usize = 8;

/// Floats have lost the way: a number overflows, or the constraints are too nearly dependent.
pub(super) struct TooDependent;

/// Equation i says that row i of the inputs times the unknowns, plus a slack of its own, is zero.
/// The last equation's slack is the objective, and the last unknown is fixed at -1, so that its
/// column holds the limits. The variables are numbered with the unknowns first, then the slacks.
///
/// Row r of the table says that `basic[r]`, plus each entry times its column's `free` variable, is zero.
/// The inputs and the entries are stored by columns.
pub(super) struct Tableau<'a> {
    read_inputs: &'a dyn Fn() -> Vec<Vec<f64>>,
    /// Read when first needed, which is never while the table is exact.
    inputs: OnceCell<Vec<Vec<f64>>>,
    pub(super) entries: Vec<Vec<f64>>,
    pub(super) basic: Vec<usize>,
    pub(super) free: Vec<usize>,
    /// The row and the column of each exchange so far.
    pub(super) pivots: Vec<(usize, usize)>,
    /// Whether nothing has been rounded: the entries have all been small and whole, and each pivot 1
    /// or -1, as in a programme of intervals, flows or matchings.
    pub(super) is_exact: bool,
    /// For each column, the squared length of its edge: 1, plus its squares in all rows but the last.
    pub(super) squares: Vec<f64>,
    /// For each row, the most by which rounding may have moved its entry in the last column.
    value_doubts: Vec<f64>,
    /// The columns whose variables are slacks, each with its slack's equation.
    slack_columns: Vec<(usize, usize)>,
}

impl<'a> Tableau<'a> {
    /// The table in which the slacks are basic.
    #[inline]
    pub(super) fn of_inputs(read_inputs: &'a dyn Fn() -> Vec<Vec<f64>>) -> Self {
        let entries = read_inputs();
        let (width, height) = (entries.len(), entries[0].len());
        // From `EXACT_LIMIT` on a float has no fraction, so adding that rounds. It is quicker than `round`.
        let is_whole = |entry: &f64| entry.abs() + EXACT_LIMIT - EXACT_LIMIT == entry.abs();
        let mut table = Self {
            read_inputs,
            inputs: OnceCell::new(),
            is_exact: entries.iter().flatten().fold(true, |all, entry| all & is_whole(entry)),
            entries,
            basic: (width..width + height).collect(),
            free: (0..width).collect(),
            pivots: Vec::new(),
            squares: vec![0.0; width],
            value_doubts: Vec::new(),
            slack_columns: Vec::new(),
        };
        (0..width).for_each(|column| table.measure(column));
        table
    }

    #[inline]
    pub(super) fn inputs(&self) -> &[Vec<f64>] {
        self.inputs.get_or_init(self.read_inputs)
    }

    /// Takes note of the sizes in a column that has changed. O(m).
    #[inline]
    fn measure(&mut self, column: usize) {
        let (slope, rates) = self.entries[column].split_last().unwrap();
        let mut sums = [0.0; LANES];
        let chunks = rates.chunks_exact(LANES);
        let mut add =
            |rates: &[f64]| sums.iter_mut().zip(rates).for_each(|(sum, it)| *sum += it * it);
        add(chunks.remainder());
        chunks.for_each(add);
        self.squares[column] = 1.0 + sums.iter().sum::<f64>();
        self.is_exact &= self.squares[column] + slope * slope < EXACT_LIMIT * EXACT_LIMIT;
    }

    /// Swaps a row's basic variable for a column's free one. O(n), and O(m) for each column that is
    /// not zero in the row.
    #[inline]
    pub(super) fn exchange(&mut self, row: usize, column: usize) {
        self.is_exact &= self.entries[column][row].abs() == 1.0;
        pivot_on(&mut self.entries, row, column);
        for other in 0..self.free.len() {
            if self.entries[other][row] != 0.0 {
                self.measure(other);
            }
        }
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
        let allowed = |row: usize| accuracy * self.entries[values][row].abs().max(1.0);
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
        if self.is_exact {
            return Ok(());
        }
        let width = self.free.len();
        for _ in 0..MOST_CORRECTIONS {
            let (misses, mut is_settled) = (self.residuals(column), true);
            let own = |variable: &usize| {
                variable.checked_sub(width).map_or((0.0, 0.0), |equation| misses[equation])
            };
            // The slacks' columns are the inverse that turns the equations' misses into corrections.
            let mut errors = Vec::from_iter(self.basic.iter().map(own));
            for &(slack, equation) in &self.slack_columns {
                let (miss, rounding) = misses[equation];
                if (miss, rounding) != (0.0, 0.0) {
                    for ((error, doubt), entry) in errors.iter_mut().zip(&self.entries[slack]) {
                        *error += entry * miss;
                        *doubt += entry.abs() * rounding;
                    }
                }
            }
            for &(error, doubt) in &errors {
                if !(error + doubt).is_finite() {
                    return Err(TooDependent);
                }
                is_settled &= error.abs() <= doubt;
            }
            for (entry, &(error, doubt)) in self.entries[column].iter_mut().zip(&errors) {
                let noise = if is_settled { doubt } else { doubt.max(entry.abs() * COLLAPSE) };
                *entry = if (*entry - error).abs() <= noise { 0.0 } else { *entry - error };
            }
            if is_settled {
                if column == width - 1 {
                    self.value_doubts = errors.iter().map(|&(_, doubt)| doubt).collect();
                }
                self.measure(column);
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
        let values = self.basic.iter().zip(&self.entries[column]);
        let (mut unknowns, mut sums) = (Vec::new(), vec![(0.0, 0.0); self.basic.len()]);
        for (&variable, &value) in values.chain([(&self.free[column], &-1.0)]) {
            if variable >= width {
                sums[variable - width] = (value, value.abs());
            } else if value != 0.0 {
                unknowns.push((variable, value));
            }
        }
        for (unknown, value) in unknowns {
            for ((sum, size), input) in sums.iter_mut().zip(&self.inputs()[unknown]) {
                *sum += input * value;
                *size += (input * value).abs();
            }
        }
        sums.into_iter().map(|(sum, size)| (sum, size * TOLERANCE)).collect()
    }
}

/// Solves one row of a table for a column's variable, and eliminates that from the other rows. O(n),
/// and O(m) for each column that is not zero in the row.
pub(super) fn pivot_on<T: Number + Copy + Div<Output = T>>(
    columns: &mut [Vec<T>],
    row: usize,
    column: usize,
) {
    let [zero, one] = [0, 1].map(T::from_small);
    let factors = std::mem::take(&mut columns[column]);
    columns[column] = vec![zero; factors.len()];
    columns[column][row] = one;
    for entries in columns.iter_mut().filter(|entries| entries[row] != zero) {
        let solved = entries[row] / factors[row];
        for (entry, &factor) in entries.iter_mut().zip(&factors) {
            *entry = *entry - factor * solved;
        }
        entries[row] = solved;
    }
}
