//! Integrals against antiderivatives, and linear programmes against all their vertices.

use crate::{for_sizes, numbers};
use common::matrices::Matrix;
use common::reals::*;
use itertools::Itertools;

#[test]
fn integrals_of_waves_kinks_and_steps_are_within_the_tolerance() {
    for_sizes(3..13, |random, digits| {
        let tolerance = 0.1_f64.powi(digits as i32);
        let (end, place) = (random.float_in(1.0..9.0), random.float());
        let check = |function: &dyn Fn(f64) -> f64, expected: f64| {
            let area = integrate(0.0..=end, tolerance, function).unwrap();
            assert!((area / expected - 1.0).abs() <= tolerance, "{area} should be {expected}");
        };
        let rate = random.float_in(1.0..30.0);
        check(&|x| 1.0 + (rate * x).cos(), end + (rate * end).sin() / rate);
        check(&|x| (x - place).abs(), (place.powi(2) + (end - place).powi(2)) / 2.0);
        check(&|x| if x < place { 3.0 } else { 1.0 }, end + 2.0 * place);
        check(&|x| (x - place).max(0.0).sqrt(), (end - place).powf(1.5) / 1.5);
        check(&|x| x.powf(place - 0.5), end.powf(place + 0.5) / (place + 0.5));
    });
}

fn dot(one: &[i128], other: &[i128]) -> i128 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

/// The greatest value at a vertex, by Cramer's rule, when the unknowns add up to at most `cap`.
fn best_vertex(rows: &[Vec<i64>], limits: &[i64], gains: &[i64], cap: i128) -> Option<f64> {
    let widened = |row: &[i64]| row.iter().map(|&entry| i128::from(entry)).collect_vec();
    let (size, gains) = (gains.len(), &widened(gains));
    let mut all = rows.iter().map(|row| widened(row)).zip(widened(limits)).collect_vec();
    all.extend((0..size).map(|one| ((0..size).map(|it| -i128::from(it == one)).collect(), 0)));
    all.push((vec![1; size], cap));
    let value = |tight: Vec<&(Vec<i128>, i128)>| {
        let with_limits_in = |replaced: usize| {
            let entry = |row: usize, column| match tight[row] {
                (_, limit) if column == replaced => *limit,
                (entries, _) => entries[column],
            };
            Matrix::from_fn(size, size, entry).determinant()
        };
        let divisor = Some(with_limits_in(size)).filter(|&divisor| divisor != 0)?;
        let point = (0..size).map(|it| with_limits_in(it) * divisor.signum()).collect_vec();
        let is_allowed = all.iter().all(|(row, limit)| dot(row, &point) <= limit * divisor.abs());
        is_allowed.then(|| dot(gains, &point) as f64 / divisor.abs() as f64)
    };
    all.iter().combinations(size).filter_map(value).reduce(f64::max)
}

#[test]
fn simplex_finds_the_best_vertex_however_rows_and_columns_are_scaled() {
    const FAR: i128 = 1_000_000;
    for_sizes(0..24, |random, shape| {
        let (height, width) = (shape / 4, shape % 4);
        let rows = (0..height).map(|_| numbers(random, width, -2..4)).collect_vec();
        let (limits, gains) = (numbers(random, height, -1..4), numbers(random, width, -2..4));
        let [near, far] = [FAR, 2 * FAR].map(|cap| best_vertex(&rows, &limits, &gains, cap));
        for spread in [0.0, 1.0, 45.0] {
            let mut scales =
                |count| random.vec(count..=count, |it| 10_f64.powf(it.float_in(-spread..=spread)));
            let (down, mut across) = (scales(height + 1), scales(width + 1));
            // Scaled up, an answer of zero would be lost in the rounding of the inputs.
            across[width] = 10_f64.powf(-spread);
            let scaled = |row: &[i64], by: f64, scales: &[f64]| {
                row.iter()
                    .zip(scales)
                    .map(|(&entry, scale)| entry as f64 * by * scale)
                    .collect_vec()
            };
            let optimum = simplex(
                &rows.iter().zip(&down).map(|(row, &by)| scaled(row, by, &across)).collect_vec(),
                &scaled(&limits, across[width], &down),
                &scaled(&gains, down[height], &across),
            );
            match optimum {
                Optimum::Infeasible => assert_eq!(far, None),
                Optimum::Unbounded => assert!(near < far),
                Optimum::Optimal { value, point } => {
                    let point = point.iter().zip(&across).map(|(x, by)| x * by / across[width]);
                    let total = |row: &[i64]| -> f64 {
                        row.iter().zip(point.clone()).map(|(&entry, x)| entry as f64 * x).sum()
                    };
                    assert!(point.clone().all(|x| x >= 0.0));
                    assert!(rows
                        .iter()
                        .zip(&limits)
                        .all(|(row, &it)| total(row) < it as f64 + 1e-9));
                    for found in [value / down[height] / across[width], total(&gains)] {
                        assert!((found - far.unwrap()).abs() < 1e-9);
                    }
                }
            }
        }
    });
}

#[test]
fn simplex_finds_the_best_vertex_among_nearly_parallel_rows() {
    const CAP: i64 = 100;
    let floats = |row: &[i64]| row.iter().map(|&entry| entry as f64).collect_vec();
    for_sizes(3..9, |random, digits| {
        let size = 10_i64.pow(digits as u32);
        let (normal, point) = (numbers(random, 3, -size..size), numbers(random, 3, 0..9));
        let (mut rows, mut limits) = (vec![vec![1; 3]], vec![CAP]);
        for sign in [1, -1, 1, -1] {
            let row =
                normal.iter().map(|entry| sign * entry + random.range(-1..2_i64)).collect_vec();
            let through_point: i64 = row.iter().zip(&point).map(|(entry, x)| entry * x).sum();
            limits.push(through_point + random.range(-1..2_i64));
            rows.push(row);
        }
        let gains = numbers(random, 3, -9..9);
        let float_rows = rows.iter().map(|row| floats(row)).collect_vec();
        let best = best_vertex(&rows, &limits, &gains, CAP.into());
        match (simplex(&float_rows, &floats(&limits), &floats(&gains)), best) {
            (Optimum::Optimal { value, .. }, Some(best)) => {
                assert!(
                    (value - best).abs() <= 1e-6 * best.abs().max(1.0),
                    "{value} should be {best}"
                );
            }
            both => assert_eq!(both, (Optimum::Infeasible, None)),
        }
    });
}

/// Such a programme rounds nothing, unless its limits are near the end of a float's whole numbers.
#[test]
fn simplex_finds_the_best_vertex_among_intervals() {
    let floats = |row: &[i64]| row.iter().map(|&entry| entry as f64).collect_vec();
    for_sizes(0..8, |random, shape| {
        let far = [0, 1 << 40, 1 << 50, (1 << 52) - 4][shape % 4];
        let point = (0..3).map(|_| random.pick(&[0, far / 2, far])).collect_vec();
        let (mut rows, mut limits) = (vec![vec![1; 3]], vec![2 * far + 4]);
        for _ in 0..4 {
            let (start, sign) = (random.range(0..3_usize), random.pick(&[1, -1]));
            let ones = start..=random.range(start..3.min(start + 2));
            rows.push((0..3).map(|it| sign * i64::from(ones.contains(&it))).collect());
            limits.push(sign * point[ones].iter().sum::<i64>() + random.range(-1..3_i64));
        }
        let gains = numbers(random, 3, if shape < 4 { -1..2 } else { -9..9 });
        let float_rows = rows.iter().map(|row| floats(row)).collect_vec();
        let best = best_vertex(&rows, &limits, &gains, limits[0].into());
        match (simplex(&float_rows, &floats(&limits), &floats(&gains)), best) {
            (Optimum::Optimal { value, .. }, Some(best)) => {
                assert!((value - best).abs() <= 1e-6 * best.abs().max(1.0), "{value}, not {best}");
            }
            both => assert_eq!(both, (Optimum::Infeasible, None)),
        }
    });
}
