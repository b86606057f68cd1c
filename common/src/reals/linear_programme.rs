//! The simplex method by steepest edges, with Bland's rule to break a cycle. Tested against trying
//! every vertex, in integers.

use super::tableau::{Tableau, TOO_DEPENDENT};
use std::collections::BTreeMap;

/// Within these sizes, a product of three inputs or their reciprocals fits a float.
const SIZES: std::ops::RangeInclusive<f64> = 1e-100..=1e100;
/// A basis may come twice before Bland's rule takes over, and once under it. Only rounding can
/// bring it back after that.
const MOST_VISITS: u32 = 3;

/// How a linear programme comes out.
#[derive(Clone, Debug, PartialEq)]
pub enum Optimum {
    /// It has a greatest value.
    Optimal {
        /// That value.
        value: f64,
        /// A vertex that has it.
        point: Vec<f64>,
    },
    /// No point meets the constraints.
    Infeasible,
    /// The value can be as great as you like.
    Unbounded,
}

/// Maximises `gains` · x, where each of the `rows` · x is at most its one of the `limits`, and no
/// coordinate of x is negative. To minimise, or for "at least", negate; an equation is two rows.
///
/// With m rows and n unknowns a step takes O(mn), or O(mn min(m, n)) if it is the last or breaks a
/// cycle. There are usually a few times m + n steps at most, but exponentially many at worst. The
/// memory is O(mn), and a few words for each step.
///
/// A number on the way counts as zero if changing the inputs by 1e-14 of themselves could make it so.
/// Thus each row and each unknown may have a scale of its own. Where so small a change would give
/// another answer, you may get that one, even if the inputs are whole.
///
/// # Panics
/// If the lengths do not agree, or an input is neither zero nor of a size from 1e-100 to 1e100. Also
/// if a number on the way overflows, or the constraints are too nearly dependent for floats, as they
/// may be if many rows are alike in all but their last digits.
///
/// ```
/// # use common::reals::*;
/// let best = simplex(&[[1.0, 1.0], [2.0, 0.0]], &[4.0, 3.0], &[3.0, 1.0]);
/// assert_eq!(best, Optimum::Optimal { value: 7.0, point: vec![1.5, 2.5] });
/// assert_eq!(simplex(&[[1.0]], &[-1.0], &[1.0]), Optimum::Infeasible);
/// ```
#[doc(alias = "linear_programming", alias = "LP")]
#[track_caller]
pub fn simplex(rows: &[impl AsRef<[f64]>], limits: &[f64], gains: &[f64]) -> Optimum {
    assert!(rows.len() == limits.len(), "each row needs one limit");
    let mut inputs = Vec::new();
    for (row, &limit) in rows.iter().zip(limits) {
        assert!(row.as_ref().len() == gains.len(), "each row must be as long as the gains");
        inputs.push([row.as_ref(), &[limit]].concat());
    }
    inputs.push(gains.iter().map(|gain| -gain).chain([0.0]).collect());
    let is_in_range = |input: &f64| *input == 0.0 || SIZES.contains(&input.abs());
    assert!(inputs.iter().flatten().all(is_in_range), "an input is NaN, or not 1e-100 to 1e100");
    optimise(Tableau::of_inputs(inputs))
}

/// Raises each negative variable to zero in turn, and then the objective as far as it goes. No step
/// makes another variable negative.
#[inline]
fn optimise(mut table: Tableau) -> Optimum {
    let (objective, values) = (table.basic.len() - 1, table.free.len() - 1);
    let (mut target, mut is_stalled, mut visits) = (objective, false, BTreeMap::new());
    loop {
        // Once a basis comes again, Bland's rule holds until the point moves.
        let count = visits.entry(table.basis_hash()).or_insert(0);
        *count += 1;
        assert!(*count <= MOST_VISITS, "{TOO_DEPENDENT}");
        is_stalled |= *count > 1;

        // Choose the row to raise.
        table.refine_column(values);
        let value = |row: usize| table.entries[row][values];
        if target == objective || value(target) >= 0.0 {
            let negative = (0..objective).filter(|&row| value(row) < 0.0);
            target = least_by(negative, value).unwrap_or(objective);
        }

        // Choose a free variable that raises it, and the row that stops that variable first.
        let Some(column) = entering_column(&mut table, target, is_stalled) else {
            return if target == objective { vertex_of(&table) } else { Optimum::Infeasible };
        };
        let Some(row) = leaving_row(&table, target, column, is_stalled) else {
            return Optimum::Unbounded;
        };
        is_stalled &= table.entries[row][values] == 0.0;
        table.exchange(row, column);
    }
}

/// The column that raises the target most steeply, or in a stall that of the first variable.
#[inline]
fn entering_column(table: &mut Tableau, target: usize, is_stalled: bool) -> Option<usize> {
    let count = table.free.len() - 1;
    let mut squares = vec![1.0; count];
    for row in &table.entries[..table.basic.len() - 1] {
        squares.iter_mut().zip(row).for_each(|(square, entry)| *square += entry * entry);
    }
    let slopes = &table.entries[target];
    let key = |column: usize| slopes[column] / f64::sqrt(squares[column]);
    let likely = least_by((0..count).filter(|&column| !is_stalled && slopes[column] < 0.0), key);
    // Only a refined column is believed. After the likely one, all are tried by their variables.
    let mut columns = Vec::from_iter(0..count);
    columns.sort_unstable_by_key(|&column| table.free[column]);
    likely.into_iter().chain(columns).find(|&column| {
        table.refine_column(column);
        table.entries[target][column] < 0.0
    })
}

/// The row whose variable reaches zero first as the column's grows. Of several, it is the one with
/// the largest entry, or in a stall that of the first variable.
#[inline]
fn leaving_row(table: &Tableau, target: usize, column: usize, is_stalled: bool) -> Option<usize> {
    let (objective, values) = (table.basic.len() - 1, table.free.len() - 1);
    let (value, rate) =
        (|row: usize| table.entries[row][values], |row: usize| table.entries[row][column]);
    let stops = |&row: &usize| row == target || (value(row) >= 0.0 && rate(row) > 0.0);
    least_by((0..objective).filter(stops), |row| {
        let tie = if is_stalled { table.basic[row] as f64 } else { -rate(row).abs() };
        (value(row) / rate(row), tie)
    })
}

#[inline]
fn vertex_of(table: &Tableau) -> Optimum {
    let unknowns = table.free.len() - 1;
    let mut point = vec![0.0; unknowns];
    for (&variable, row) in table.basic.iter().zip(&table.entries) {
        if variable < unknowns {
            point[variable] = row[unknowns];
        }
    }
    Optimum::Optimal { value: table.entries[table.basic.len() - 1][unknowns], point }
}

fn least_by<K: PartialOrd>(
    indices: impl Iterator<Item = usize>,
    key: impl Fn(usize) -> K,
) -> Option<usize> {
    indices.reduce(|least, index| if key(index) < key(least) { index } else { least })
}
