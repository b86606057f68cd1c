//! Integrals and linear programmes that mislead simpler methods.

use crate::support::{for_sizes, numbers, panic_of};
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
    // This is x^4 (1 + sqrt(1 - x^2)), written so that it cancels near 0.
    let cancelling = |x: f64| x.powi(6) / (1.0 - (1.0 - x * x).sqrt());
    assert_near(integrate(0.0..=1.0, 1e-9, cancelling), 0.2 + PI / 32.0);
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
fn a_run_of_zeros_hides_no_bump() {
    for end in [1e3, 1e6, 1e9, 1e18] {
        assert_near(integrate(0.0..=end, 1e-9, |x| x * (-x).exp()), 1.0);
        assert_near(integrate(-end..=2.0 * end, 1e-9, |x| (-(x - 9.0).powi(2)).exp()), PI.sqrt());
    }
    for_sizes(0..1, |random, _| {
        let centres = [-1000.0, -300.0, 400.0].map(|least| least + random.float_in(1.0..599.0));
        assert_near(integrate(-1e3..=1e3, 1e-9, |x| chords(&centres, x)), 3.0 * PI);
        assert_near(integrate(1e3..=-1e3, 1e-9, |x| 0.5 + chords(&centres, x)), -1e3 - 3.0 * PI);
        let bells = |x: f64| centres.iter().map(|centre| (-(x - centre).powi(2)).exp()).sum();
        assert_near(integrate(-1e4..=1e4, 1e-9, bells), PI.sqrt() * 3.0);
    });
}

#[test]
fn a_slope_hides_no_bump() {
    for rise in [1e-12, 1e-9, 1e-6, 1e-5] {
        let area = integrate(0.0..=1e6, 1e-9, |x| x * (-x).exp() + rise * x).unwrap();
        assert!((area / (1.0 + rise * 5e11) - 1.0).abs() < 1e-9);
    }
    for_sizes(0..1, |random, _| {
        let centres = [-1000.0, -300.0, 400.0].map(|least| least + random.float_in(1.0..599.0));
        let discs = |x: f64| 2.0 * (1e6 - x * x).max(0.0).sqrt() + chords(&centres, x);
        let area = integrate(-1e3..=1e3, 1e-9, discs).unwrap();
        assert!((area / (1_000_003.0 * PI) - 1.0).abs() < 1e-9);
        let peak = random.float_in(1.0..999.0);
        let tent = |x: f64| 10.0 * (1.0 - 2.0 * (x - peak).abs()).max(0.0);
        let area = integrate(0.0..=1e3, 1e-9, |x| x * x + tent(x)).unwrap();
        assert!((area / (1e9 / 3.0 + 5.0) - 1.0).abs() < 1e-9);
    });
}

#[test]
fn a_smooth_function_is_not_taken_for_bumps() {
    for function in [f64::sin, f64::exp, |x| x, |x| 1.0 / (1.0 + x * x)] {
        let mut calls = 0;
        integrate(0.0..=10.0, 1e-9, |x| {
            calls += 1;
            function(x)
        });
        assert!(calls < 3_500, "{calls}");
    }
}

/// The height of some unit discs together.
fn chords(centres: &[f64], x: f64) -> f64 {
    centres.iter().map(|centre| 2.0 * (1.0 - (x - centre).powi(2)).max(0.0).sqrt()).sum()
}

#[test]
fn breaks_show_bumps_of_any_width() {
    let centres = [70_000.5, -123_456.0, 3e9];
    let on_a_slope = |x: f64| (x + 1e6) / 1e12 + chords(&centres, x);
    assert_near(integrate_piecewise(-1e6..=1e6, centres, 1e-9, on_a_slope), 2.0 + 2.0 * PI);
    let tent = |x: f64| (1.0 - (x - 1001.0).abs()).max(0.0);
    assert_near(integrate_piecewise(0.0..=1e9, [1000.0], 1e-9, tent), 1.0);
    let edges = [1e-7, 2e-7, 1e-7].map(|offset| 0.3 + offset);
    let spike = |x: f64| f64::from(edges[0] < x && x < edges[1]);
    let area = integrate_piecewise(0.0..=1.0, edges, 1e-6, spike).unwrap();
    assert!((area / 1e-7 - 1.0).abs() < 1e-6);
    assert_near(integrate_piecewise(-1.0..=2.0, [0.0], 1e-9, |x| x.abs().ln()), 4_f64.ln() - 3.0);
    assert!(panic_of(|| integrate_piecewise(0.0..=1.0, [f64::NAN], 1e-9, f64::sin)).contains("NaN"));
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
    assert_near(value_of(wedge(1.000_000_000_01)), 2e11);
    assert_eq!(wedge(1.0), Optimum::Unbounded);
}

/// The greatest last unknown, where the first is at most `first` and each is at most its link's factor
/// times the one before, plus its offset.
fn chain(first: f64, links: &[(f64, f64)]) -> Optimum {
    let unit = |one: usize| (0..=links.len()).map(|it| f64::from(it == one)).collect_vec();
    let (mut rows, mut limits) = (vec![unit(0)], vec![first]);
    for (before, &(factor, offset)) in links.iter().enumerate() {
        rows.push(unit(before + 1));
        rows[before + 1][before] = -factor;
        limits.push(offset);
    }
    simplex(&rows, &limits, &unit(links.len()))
}

#[test]
fn simplex_is_right_where_floats_cancel() {
    assert_eq!(value_of(chain(1e14, &[(1.0, 1.0 - 1e14)])), Some(1.0));
    assert_eq!(chain(1e14, &[(1.0, -1.0 - 1e14)]), Optimum::Infeasible);
    let (rows, never) = ([[1.0, 0.0], [-1.0, 1.0], [1.0, 1.0]], (i64::MAX / 2) as f64);
    assert_eq!(value_of(simplex(&rows, &[1e14, 1.0 - 1e14, never], &[0.0, 1.0])), Some(1.0));
    for length in [7, 20] {
        assert_near(value_of(chain(1.0, &vec![(100.0, -99.0); length])), 1.0);
        assert_near(value_of(chain(0.1, &vec![(100.0, -9.9); length])), 0.1);
        let rounded = || chain(1.0 / 3.0, &vec![(100.0, -33.0); length]);
        assert!(panic_of(rounded).contains("rounded"));
    }
    for_sizes(1..12, |random, length| {
        let values = numbers(random, length + 1, 0..9);
        let link = |(before, after): (&i64, &i64)| {
            let factor = random.range(1..1000_i64);
            (factor as f64, (after - factor * before) as f64)
        };
        let links = values.iter().tuple_windows().map(link).collect_vec();
        let value = value_of(chain(values[0] as f64, &links)).unwrap();
        assert!((value - values[length] as f64).abs() <= 1e-6, "{value} on {links:?}");
    });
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

#[test]
fn a_negated_limit_of_zero_leaves_no_sign_in_the_point() {
    let Optimum::Optimal { value, point } = simplex(&[[1.0]], &[-0.0], &[2.0]) else { panic!() };
    assert_eq!(format!("{value:.1} {:.1}", point[0]), "0.0 0.0");
}
