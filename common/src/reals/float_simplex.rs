//! The simplex method in floats, by steepest edges, with Bland's rule to break a cycle.

use super::tableau::{Tableau, TooDependent};
use super::Optimum;
use std::collections::BTreeMap;

/// A basis may come twice before Bland's rule takes over, and once under it. Only rounding can
/// bring it back after that.
const MOST_VISITS: u32 = 3;

/// Raises each negative variable to zero in turn, and then the objective as far as it goes. No step
/// makes another variable negative.
#[inline]
pub(super) fn optimise(table: &mut Tableau) -> Result<Optimum, TooDependent> {
    let (objective, values) = (table.basic.len() - 1, table.free.len() - 1);
    let (mut target, mut is_stalled, mut visits) = (objective, false, BTreeMap::new());
    loop {
        // Once a basis comes again, Bland's rule holds until the point moves.
        let count = visits.entry(table.basis_hash()).or_insert(0);
        *count += 1;
        if *count > MOST_VISITS {
            return Err(TooDependent);
        }
        is_stalled |= *count > 1;

        // Choose the row to raise.
        table.refine_column(values)?;
        let value = |row: usize| table.entries[values][row];
        if target == objective || value(target) >= 0.0 {
            let negative = (0..objective).filter(|&row| value(row) < 0.0);
            target = least_by(negative, value).unwrap_or(objective);
        }

        // Choose a free variable that raises it, and the row that stops that variable first.
        let Some(column) = entering_column(table, target, is_stalled)? else {
            return Ok(if target == objective { vertex_of(table) } else { Optimum::Infeasible });
        };
        let Some(row) = leaving_row(table, target, column, is_stalled) else {
            // Whichever way it ends, every column has been refined.
            for column in 0..values {
                table.refine_column(column)?;
            }
            return Ok(Optimum::Unbounded);
        };
        is_stalled &= table.entries[values][row] == 0.0;
        table.exchange(row, column);
    }
}

/// The column that raises the target most steeply, or in a stall that of the first variable.
#[inline]
fn entering_column(
    table: &mut Tableau,
    target: usize,
    is_stalled: bool,
) -> Result<Option<usize>, TooDependent> {
    let count = table.free.len() - 1;
    let slope = |column: usize| table.entries[column][target];
    let key = |column: usize| slope(column) / table.squares[column].sqrt();
    let likely = least_by((0..count).filter(|&column| !is_stalled && slope(column) < 0.0), key);
    // Only a refined column is believed. After the likely one, all are tried by their variables.
    let mut columns = Vec::from_iter(0..count);
    columns.sort_unstable_by_key(|&column| table.free[column]);
    for column in likely.into_iter().chain(columns) {
        table.refine_column(column)?;
        if table.entries[column][target] < 0.0 {
            return Ok(Some(column));
        }
    }
    Ok(None)
}

/// The row whose variable reaches zero first as the column's grows. Of several, it is the one with
/// the largest entry, or in a stall that of the first variable.
#[inline]
fn leaving_row(table: &Tableau, target: usize, column: usize, is_stalled: bool) -> Option<usize> {
    let (objective, values) = (table.basic.len() - 1, table.free.len() - 1);
    let (value, rate) =
        (|row: usize| table.entries[values][row], |row: usize| table.entries[column][row]);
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
    for (&variable, &value) in table.basic.iter().zip(&table.entries[unknowns]) {
        // A limit of -0.0, as negating a row gives, is not to be printed with its sign.
        if variable < unknowns && value != 0.0 {
            point[variable] = value;
        }
    }
    Optimum::Optimal { value: table.entries[unknowns][table.basic.len() - 1], point }
}

fn least_by<K: PartialOrd>(
    indices: impl Iterator<Item = usize>,
    key: impl Fn(usize) -> K,
) -> Option<usize> {
    indices.reduce(|least, index| if key(index) < key(least) { index } else { least })
}
