//! Linear programmes: solved in floats, checked modulo a prime, and if that leaves a doubt, solved again
//! in big integers. Tested against trying every vertex, in integers.

use super::decimal::Decimal;
use super::exact_simplex::optimise_exactly;
use super::float_simplex::optimise;
use super::modular_check::confirms;
use super::tableau::Tableau;
use super::Optimum;

/// Within these sizes, a product of three inputs or their reciprocals fits a float.
const SIZES: std::ops::RangeInclusive<f64> = 1e-100..=1e100;
/// The error allowed in the answer: relative, or absolute below 1.
const ACCURACY: f64 = 1e-6;
/// So many rows are turned into columns at a time, which keeps them in the cache.
const BAND: usize = 64;

/// Maximises `gains` · x, where each of the `rows` · x is at most its one of the `limits`, and no
/// coordinate of x is negative. To minimise, or for "at least", negate; an equation is two rows.
///
/// With m rows and n unknowns a step takes O(mn), or O(mn min(m, n)) if it is the last or breaks a
/// cycle. There are usually a few times m + n steps at most, but exponentially many at worst. The
/// memory is O(mn), and a few words for each step. It is quickest on whole numbers whose pivots are all
/// 1 or -1, as with intervals, flows and matchings: nothing is rounded, so nothing needs checking.
///
/// The answer is right to 1e-6, relative or absolute. Whole numbers and decimals of up to 12 digits
/// are taken to be exact. Where floats cannot settle such a programme, it is solved again in big
/// integers, which takes a second or two for 60 dense rows and unknowns. If any input has more digits,
/// as 1/3 has, all are taken to be rounded, and a constraint that is missed only by that counts as met.
///
/// # Panics
/// If the lengths do not agree, an input is neither zero nor of a size from 1e-100 to 1e100, or the
/// inputs are rounded and the answer depends on their last digits.
#[doc(alias = "linear_programming", alias = "LP")]
#[track_caller]
pub fn simplex(rows: &[impl AsRef<[f64]>], limits: &[f64], gains: &[f64]) -> Optimum {
    assert!(rows.len() == limits.len(), "each row needs one limit");
    let is_as_long = rows.iter().all(|row| row.as_ref().len() == gains.len());
    assert!(is_as_long, "each row must be as long as the gains");
    let is_in_range = |numbers: &[f64]| {
        numbers
            .iter()
            .fold(true, |all, input| all & ((*input == 0.0) | SIZES.contains(&input.abs())))
    };
    let are_in_range = rows.iter().map(AsRef::as_ref).chain([limits, gains]).all(is_in_range);
    assert!(are_in_range, "an input is NaN, or not 1e-100 to 1e100");

    let read_inputs = || columns_of(rows, limits, gains);
    let mut table = Tableau::of_inputs(&read_inputs);
    let estimate = match optimise(&mut table) {
        Ok(optimum) if table.is_exact => return optimum,
        estimate => estimate.ok(),
    };
    let is_rounded = !table.inputs().iter().flatten().all(|&input| Decimal::of(input).is_exact());
    if let Some(estimate) = &estimate {
        let is_optimal = matches!(estimate, Optimum::Optimal { .. });
        let doubtful = if is_optimal { table.doubtful_rows(ACCURACY) } else { Vec::new() };
        let is_sure = if is_rounded { doubtful.is_empty() } else { confirms(&table, &doubtful) };
        if is_sure {
            return estimate.clone();
        }
    }
    let exact = optimise_exactly(table.inputs());
    assert!(
        !is_rounded || estimate.is_some_and(|estimate| agree(&estimate, &exact)),
        "the answer depends on how the inputs were rounded: scale them to whole numbers"
    );
    exact
}

/// The inputs as a `Tableau` lays them out. O(mn).
fn columns_of(rows: &[impl AsRef<[f64]>], limits: &[f64], gains: &[f64]) -> Vec<Vec<f64>> {
    let mut columns = Vec::from_iter(gains.iter().map(|_| Vec::with_capacity(rows.len() + 1)));
    for band in rows.chunks(BAND) {
        for (unknown, column) in columns.iter_mut().enumerate() {
            column.extend(band.iter().map(|row| row.as_ref()[unknown]));
        }
    }
    columns.iter_mut().zip(gains).for_each(|(column, gain)| column.push(-gain));
    columns.push([limits, &[0.0]].concat());
    columns
}

fn agree(one: &Optimum, other: &Optimum) -> bool {
    match (one, other) {
        (Optimum::Optimal { value, .. }, Optimum::Optimal { value: other, .. }) => {
            (value - other).abs() <= ACCURACY * value.abs().max(1.0)
        }
        _ => one == other,
    }
}
