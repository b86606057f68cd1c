//! Gauss and Jordan's elimination in a field, by halves, so that nearly all its work is products of
//! matrices. Tested against Bareiss's.

use crate::numbers::Number;
use std::ops::Div;

/// A row's first entry that is not zero, as it was before it was made 1.
struct Pivot<T> {
    column: usize,
    value: T,
}

/// Makes each row's first entry 1, and the rest of that column 0. The rows keep their places.
fn reduce<T: Number + Div<Output = T>>(rows: &mut [Vec<T>]) -> Vec<Option<Pivot<T>>> {
    if rows.len() <= 1 {
        return rows.iter_mut().map(|row| normalise(row)).collect();
    }
    let (upper, lower) = rows.split_at_mut(rows.len().next_power_of_two() / 2);
    let mut pivots = reduce(upper);
    clear(lower, upper, &pivots);
    let lower_pivots = reduce(lower);
    clear(upper, lower, &lower_pivots);
    pivots.extend(lower_pivots);
    pivots
}

fn normalise<T: Number + Div<Output = T>>(row: &mut [T]) -> Option<Pivot<T>> {
    let column = row.iter().position(|entry| *entry != T::from_small(0))?;
    let value = row[column].clone();
    let inverse = T::from_small(1) / value.clone();
    for entry in &mut row[column..] {
        *entry = entry.clone() * inverse.clone();
    }
    Some(Pivot { column, value })
}

fn clear<T: Number>(rows: &mut [Vec<T>], reduced: &[Vec<T>], pivots: &[Option<Pivot<T>>]) {
    let factor = |row: &[T], pivot: &Option<Pivot<T>>| match pivot {
        Some(pivot) => T::from_small(0) - row[pivot.column].clone(),
        None => T::from_small(0),
    };
    let factors = rows.iter().map(|row| pivots.iter().map(|pivot| factor(row, pivot)).collect());
    let factors: Vec<Vec<T>> = factors.collect();
    T::accumulate_products(rows, &factors, reduced);
}

pub(super) fn rank<T: Number + Div<Output = T>>(mut rows: Vec<Vec<T>>) -> usize {
    reduce(&mut rows).iter().flatten().count()
}

pub(super) fn determinant<T: Number + Div<Output = T>>(mut rows: Vec<Vec<T>>) -> T {
    let Some(mut pivots) = reduce(&mut rows).into_iter().collect::<Option<Vec<_>>>() else {
        return T::from_small(0);
    };
    let mut product = T::from_small(1);
    for row in 0..pivots.len() {
        while pivots[row].column != row {
            let column = pivots[row].column;
            pivots.swap(row, column);
            product = T::from_small(0) - product;
        }
        product = product * pivots[row].value.clone();
    }
    product
}

/// Each row holds an equation's factors and then `targets` right sides. Gives as many values for each
/// unknown, one unknown after another.
pub(super) fn solutions<T: Number + Div<Output = T>>(
    mut rows: Vec<Vec<T>>,
    unknowns: usize,
    targets: usize,
) -> Option<Vec<T>> {
    let mut solutions = vec![vec![T::from_small(0); targets]; unknowns];
    for (pivot, row) in reduce(&mut rows).into_iter().zip(rows) {
        if let Some(pivot) = pivot {
            solutions.get_mut(pivot.column)?.clone_from_slice(&row[unknowns..]);
        }
    }
    Some(solutions.concat())
}
