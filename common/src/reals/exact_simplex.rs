//! The simplex method in big integers, by Edmonds' integer pivoting: all entries share one denominator,
//! which is the last pivot, so each division is exact and no fraction needs reducing.

use super::decimal::Decimal;
use super::Optimum;
use crate::big::BigInt;

/// A quotient with so many digits rounds to the nearest float, or to one beside it.
const FLOAT_DIGITS: usize = 20;

/// Raises each negative variable to zero in turn, and then the objective as far as it goes. The inputs
/// are laid out, and the variables numbered, as in a `Tableau`.
#[inline]
pub(super) fn optimise_exactly(inputs: &[Vec<f64>]) -> Optimum {
    let (objective, values) = (inputs[0].len() - 1, inputs.len() - 1);
    let row_of = |row: usize| Vec::from_iter(inputs.iter().map(|column| column[row]));
    let (mut table, scales): (Vec<_>, Vec<_>) =
        (0..=objective).map(|row| scaled_to_integers(&row_of(row))).unzip();
    let mut basic = Vec::from_iter(values + 1..=values + 1 + objective);
    let mut free = Vec::from_iter(0..values);
    let (mut denominator, mut target, mut is_stalled) = (BigInt::from(1), objective, false);
    loop {
        let is_negative = |row: usize, column: usize| table[row][column].signum() < 0;
        if target == objective || !is_negative(target, values) {
            target = (0..objective).find(|&row| is_negative(row, values)).unwrap_or(objective);
        }

        // The steepest column enters. After a step of no length it is the first, by Bland's rule.
        let raising = (0..values).filter(|&column| is_negative(target, column));
        let key = |&column: &usize| ((!is_stalled).then_some(&table[target][column]), free[column]);
        let Some(column) = raising.min_by_key(key) else { break };

        // The row whose variable reaches zero first leaves. Of several, it is that of the first variable.
        let stops = |&row: &usize| {
            row == target || (!is_negative(row, values) && table[row][column].signum() > 0)
        };
        let scaled_step =
            |row: usize, other: usize| (&table[row][values] * &table[other][column]).abs();
        let leaving = (0..objective).filter(stops).min_by(|&one, &other| {
            (scaled_step(one, other), basic[one]).cmp(&(scaled_step(other, one), basic[other]))
        });
        let Some(row) = leaving else { return Optimum::Unbounded };

        is_stalled = table[row][values].is_zero();
        denominator = exchange(&mut table, row, column, denominator);
        std::mem::swap(&mut basic[row], &mut free[column]);
    }
    if target != objective {
        return Optimum::Infeasible;
    }
    let mut point = vec![0.0; values];
    for (&variable, row) in basic.iter().zip(&table) {
        if variable < values {
            point[variable] = quotient(&row[values], &denominator);
        }
    }
    let value = quotient(&table[objective][values], &(denominator * &scales[objective]));
    Optimum::Optimal { value, point }
}

/// A row times the least power of ten that makes it whole, and that power.
#[inline]
fn scaled_to_integers(row: &[f64]) -> (Vec<BigInt>, BigInt) {
    let decimals = row.iter().map(|&input| Decimal::of(input));
    let least = decimals.clone().fold(0, |least, decimal| decimal.exponent.min(least));
    let scale = |exponent: i32| BigInt::from(10).pow(exponent.abs_diff(least));
    (decimals.map(|decimal| scale(decimal.exponent) * decimal.digits).collect(), scale(0))
}

/// Swaps a row's basic variable for a column's free one, and gives the new denominator, which is positive.
#[inline]
fn exchange(table: &mut [Vec<BigInt>], row: usize, column: usize, denominator: BigInt) -> BigInt {
    let mut solved = std::mem::take(&mut table[row]);
    let pivot = std::mem::replace(&mut solved[column], denominator.clone());
    solved.iter_mut().for_each(|entry| *entry *= pivot.signum());
    let pivot = pivot.abs();
    for other in table.iter_mut().filter(|other| !other.is_empty()) {
        let factor = std::mem::take(&mut other[column]);
        if !factor.is_zero() || pivot != denominator {
            for (entry, by) in other.iter_mut().zip(&solved) {
                *entry = (&*entry * &pivot - &factor * by) / &denominator;
            }
        }
    }
    table[row] = solved;
    pivot
}

#[inline]
fn quotient(numerator: &BigInt, denominator: &BigInt) -> f64 {
    let places = denominator.to_string().len() + FLOAT_DIGITS;
    let digits = numerator * BigInt::from(10).pow(places as u32) / denominator;
    let quotient: f64 = format!("{digits}e-{places}").parse().unwrap();
    assert!(quotient.is_finite(), "the optimum does not fit a float");
    quotient
}
