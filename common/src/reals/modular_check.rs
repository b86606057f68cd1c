//! Checks the simplex method's floats by repeating its exchanges modulo a prime, where nothing is rounded.

use super::decimal::Decimal;
use super::tableau::{pivot_on, Tableau};
use crate::modular::Mod;

/// A prime that no statement uses. A wrong entry passes for right with a chance of one in this.
type Residue = Mod<4_294_967_291>;

/// Whether every entry that the floats took for zero is zero, and the values in the doubtful rows are
/// exact. The other entries are larger than their doubts, so the signs that ended the search are then
/// all true. O(mn) for each exchange that was made.
#[inline]
pub(super) fn confirms(table: &Tableau, doubtful_rows: &[usize]) -> bool {
    let residues_of =
        |column: &Vec<f64>| Vec::from_iter(column.iter().map(|&input| residue_of(input)));
    let mut residues = Vec::from_iter(table.inputs().iter().map(residues_of));
    for &(row, column) in &table.pivots {
        if residues[column][row] == Residue::ZERO {
            return false;
        }
        pivot_on(&mut residues, row, column);
    }
    let values = table.free.len() - 1;
    let is_exact = |&row: &usize| residue_of(table.entries[values][row]) == residues[values][row];
    let mut pairs = table.entries.iter().flatten().zip(residues.iter().flatten());
    pairs.all(|(&entry, &residue)| (entry == 0.0) == (residue == Residue::ZERO))
        && doubtful_rows.iter().all(is_exact)
}

#[inline]
fn residue_of(number: f64) -> Residue {
    let Decimal { digits, exponent } = Decimal::of(number);
    let scale = Residue::new(10).pow(exponent.unsigned_abs().into());
    if exponent < 0 {
        Residue::new(digits) / scale
    } else {
        Residue::new(digits) * scale
    }
}
