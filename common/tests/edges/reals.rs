//! Integrals and linear programmes that mislead simpler methods.

use crate::support::{for_sizes, panic_of};
use common::chance::Random;
use common::reals::*;
use itertools::{iproduct, Itertools};
use std::f64::consts::PI;

#[track_caller]
fn assert_near(found: Option<f64>, expected: f64) {
    let is_near = found.is_some_and(|found| (found / expected - 1.0).abs() <= 1e-9);
    assert!(is_near, "{found:?} should be {expected}");
}

fn value_of(optimum: Optimum) -> Option<f64> {
    match optimum {
        Optimum::Optimal { value, .. } => Some(value),
        _ => None,
    }
}

#[test]
fn no_period_hides_between_the_samples() {
    for periods in [1.0, 4.0, 64.0, 128.0, 256.0, 640.0, 1000.0] {
        assert_near(integrate(0.0..=periods, 1e-9, |x| (PI * x).sin().powi(2)), periods / 2.0);
    }
    for steps in [64.0, 128.0, 256.0] {
        assert_near(integrate(0.0..=steps, 1e-9, f64::floor), steps * (steps - 1.0) / 2.0);
    }
}

#[test]
fn an_integral_is_as_accurate_at_every_scale() {
    for (wide, high) in iproduct!([1e-140, 1.0, -1e150], [1e-140, -1.0, 1e150]) {
        let area = integrate(0.0..=wide, 1e-9, |x| high * (x / wide).sqrt());
        assert_near(area, wide * high / 1.5);
    }
    assert_near(integrate(0.0..=1.0, 1e-9, |_| 1e308), 1e308);
    assert_near(integrate(0.0..=1.0, 1e-9, f64::ln), -1.0);
    assert!(integrate(-PI..=PI, 1e-12, f64::sin).unwrap().abs() < 4e-12);
    assert_eq!(integrate(2.0..=2.0, 1e-9, f64::exp), Some(0.0));
    assert_eq!(integrate(0.0..=1.0, 1e-9, |_| 0.0), Some(0.0));
}

#[test]
fn an_integral_that_is_out_of_reach_ends_with_no_answer() {
    let (mut random, mut calls) = (Random::with_seed(1), 0);
    let noise = |_| {
        calls += 1;
        random.float()
    };
    assert_eq!(integrate(0.0..=1.0, 1e-9, noise), None);
    assert!(calls <= 4_000_000);
    assert_eq!(integrate(0.0..=1.0, 1e-3, |x| 1.0 / x), None);
    assert_eq!(integrate(0.0..=1.0, 1e-3, |x| 1.0 / (1.0 - x)), None);
}

#[test]
fn bad_inputs_are_refused() {
    assert!(panic_of(|| integrate(-1.0..=1.0, 1e-9, f64::sqrt)).contains("NaN"));
    assert!(panic_of(|| integrate(0.0..=f64::INFINITY, 1e-9, f64::sin)).contains("inf"));
    assert!(panic_of(|| integrate(0.0..=1.0, f64::NAN, f64::sin)).contains("tolerance"));
    assert!(panic_of(|| integrate(0.0..=9.0, 1e-9, |_| 1e308)).contains("does not fit"));
    assert!(panic_of(|| simplex(&[[f64::NAN]], &[1.0], &[1.0])).contains("NaN"));
    assert!(panic_of(|| simplex(&[[1.0]], &[1e101], &[1.0])).contains("1e100"));
    assert!(panic_of(|| simplex(&[[1.0]], &[], &[1.0])).contains("one limit"));
    assert!(panic_of(|| simplex(&[[1.0]], &[1.0], &[])).contains("as long"));
}

#[test]
fn simplex_ends_on_beales_cycle_and_crosses_klee_and_mintys_cube() {
    let rows = [[0.25, -8.0, -1.0, 9.0], [0.5, -12.0, -0.5, 3.0], [0.0, 0.0, 1.0, 0.0]];
    assert_near(value_of(simplex(&rows, &[0.0, 0.0, 1.0], &[0.75, -20.0, 0.5, -6.0])), 1.25);
    const SIZE: i32 = 30;
    let entry = |row: i32, column: i32| match row - column {
        ..=-1 => 0.0,
        0 => 1.0,
        gap => 2_f64.powi(gap + 1),
    };
    let rows = (0..SIZE).map(|row| (0..SIZE).map(|it| entry(row, it)).collect_vec()).collect_vec();
    let limits = (1..=SIZE).map(|power| 5_f64.powi(power)).collect_vec();
    let gains = (0..SIZE).rev().map(|power| 2_f64.powi(power)).collect_vec();
    assert_near(value_of(simplex(&rows, &limits, &gains)), 5_f64.powi(SIZE));
}

#[test]
fn simplex_tells_a_narrow_miss_from_rounding() {
    let between = |low: f64, high: f64| simplex(&[[-1.0], [1.0]], &[-low, high], &[1.0]);
    assert_eq!(between(1e12 + 1.0, 1e12), Optimum::Infeasible);
    assert_eq!(between(2e-50, 1e-50), Optimum::Infeasible);
    assert_near(value_of(between(0.1 + 0.2, 0.3)), 0.3);
    let wedge = |slope: f64| simplex(&[[1.0, -1.0], [-1.0, slope]], &[1.0, 1.0], &[0.0, 1.0]);
    assert_near(value_of(wedge(1.0 + 0.5_f64.powi(36))), 2_f64.powi(37));
    assert_eq!(wedge(1.0), Optimum::Unbounded);
}

#[test]
fn simplex_solves_assignments_whose_vertices_are_all_degenerate() {
    for_sizes(5..6, |random, size| {
        let gains = (0..size * size).map(|_| random.range(1..9) as f64 / 10.0).collect_vec();
        let (mut rows, mut limits) = (Vec::new(), Vec::new());
        for (line, stride, sign) in iproduct!(0..size, [1, size], [0.3, -0.7]) {
            let entry = |cell| if cell / stride % size == line { sign } else { 0.0 };
            rows.push((0..size * size).map(entry).collect_vec());
            limits.push(sign);
        }
        let total = |to: Vec<usize>| (0..size).map(|from| gains[from * size + to[from]]).sum();
        let best = (0..size).permutations(size).map(total).fold(0.0, f64::max);
        assert_near(value_of(simplex(&rows, &limits, &gains)), best);
    });
}

/// Entries that should be zero can pass their rounding errors back and forth.
#[test]
fn sparse_programmes_agree_with_their_duals() {
    const SIZE: usize = 15;
    for_sizes(0..40, |random, _| {
        let mut any_row = |choices: &[f64]| [(); SIZE].map(|()| random.pick(choices));
        let rows = [(); SIZE].map(|()| any_row(&[-1.0, 0.0, 0.0, 0.0, 1.0, 2.0]));
        let (limits, gains) = (any_row(&[0.0, 1.0, 2.0]), any_row(&[-1.0, 0.0, 1.0, 2.0]));
        let columns = Vec::from_iter((0..SIZE).map(|column| rows.map(|row| -row[column])));
        let dual = simplex(&columns, &gains.map(|gain| -gain), &limits.map(|limit| -limit));
        match (simplex(&rows, &limits, &gains), dual) {
            (Optimum::Optimal { value, .. }, Optimum::Optimal { value: negated, .. }) => {
                assert!((value + negated).abs() <= 1e-9 * value.abs().max(1.0));
            }
            both => assert_eq!(both, (Optimum::Unbounded, Optimum::Infeasible)),
        }
    });
}
