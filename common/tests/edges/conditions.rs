//! Conditions that a structure drops, or checks and names.

use crate::support::{for_sizes, panic_of};
use common::prelude::*;

#[test]
fn potentials_allow_for_rounding() {
    let mut sets = PotentialSets::new(3);
    assert!(sets.record(0, 1, 0.1) && sets.record(1, 2, 0.2));
    assert!(sets.record(0, 2, 0.3) && !sets.record(0, 2, 0.300_000_000_001));
    let mut short = PotentialSets::<f32>::new(3);
    assert!(short.record(0, 1, 0.1) && short.record(1, 2, 0.6));
    assert!(short.record(0, 2, 0.7) && !short.record(0, 2, 0.7001));
    assert_eq!(short.difference(1, 0), Some(-0.1));
    assert_eq!(panic_of(|| sets.record(0, 1, f64::INFINITY)), "the difference is infinite");
}

#[test]
fn potentials_in_decimals_agree_with_those_in_integers() {
    for_sizes(2..30, |random, size| {
        let cents = random.vec(size..=size, |it| it.range(0..1_000_000_000_i64) >> it.range(0..30));
        let (mut floats, mut exact) = (PotentialSets::new(size), PotentialSets::new(size));
        for _ in 0..3 * size {
            let (one, other) = (random.range(0..size), random.range(0..size));
            let claim = cents[one] - cents[other] + i64::from(random.below(20) == 0);
            let agrees = exact.record(one, other, claim);
            assert_eq!(floats.record(one, other, claim as f64 / 100.0), agrees);
        }
    });
}

#[test]
fn a_long_chain_of_decimals_hides_no_contradiction() {
    const COUNT: usize = 20_000;
    let mut sets = PotentialSets::new(COUNT);
    for member in 1..COUNT {
        assert!(sets.record(member, member - 1, [-999_999_999.99, 999_999_999.99][member % 2]));
    }
    assert!(!sets.record(COUNT - 1, COUNT - 1, 0.001));
    assert!(!sets.record(COUNT - 1, 0, 999_999_999.98));
    assert!(sets.record(COUNT - 1, 0, 999_999_999.99));
}

#[test]
fn whole_equations_get_no_allowance_for_rounding() {
    let twins = Matrix::from_rows(vec![vec![1.0, 1.0], vec![1.0, 1.0]]);
    assert_eq!(twins.solve_within(&[1e14, 1e14 + 1.0], 1e-9), None);
    let near_twins = Matrix::from_rows(vec![vec![1.0, 1e14], vec![1.0, 1e14 + 1.0]]);
    assert_eq!(near_twins.solve_within(&[0.0, 1.0], 1e-9), Some(vec![-1e14, 1.0]));
}

#[test]
fn a_search_does_not_try_the_far_end_of_a_slope() {
    assert_eq!(ternary_search(0..=10_i64, |x| 100 / x), 10);
    assert_eq!(ternary_search(0..=4_000_000_000_i64, |x| (x + 3) * (x + 3)), 0);
    assert_eq!(ternary_search(.., |x: i64| ((x - 1000) * (x - 1000)) as f64), 1000);
}

#[test]
fn a_search_among_integers_sees_past_rounded_heights() {
    // By the inequality of the means, a / x + b x is least at 2 sqrt(a b).
    let height = |x: i64| 1e15 / x as f64 + x as f64 / 1e15 + 100.0;
    assert!(height(ternary_search(1..=10_i64.pow(18), height)) - 102.0 < 1e-12);
    assert!(height(ternary_search(1.., height)) - 102.0 < 1e-12);
    for_sizes(6..19, |random, digits| {
        let (bottom, weight) = (10_f64.powi(digits as i32), random.float_in(1.0..1e9));
        let height = |x: u64| weight * (bottom / x as f64 + x as f64 / bottom);
        assert!(height(ternary_search(1..u64::MAX, height)) / (2.0 * weight) - 1.0 < 1e-14);
    });
}

#[test]
fn a_search_with_float_heights_finds_the_first_lowest_number() {
    for bottom in i8::MIN..=i8::MAX {
        let sharp = |x: i8| (f64::from(x) - f64::from(bottom)).abs();
        let flat_after = |x: i8| -f64::from(x.min(bottom));
        assert_eq!((ternary_search(.., sharp), ternary_search(.., flat_after)), (bottom, bottom));
        assert_eq!(ternary_search(-5..40, sharp), bottom.clamp(-5, 39));
        assert_eq!(ternary_search(3.., flat_after), bottom.max(3));
    }
}

#[test]
fn a_huge_coefficient_does_not_drown_another_equation() {
    for (huge, sum) in [(1e18, 2.0), (1e12, 2.3)] {
        let mut equations = [(vec![1.0, huge], huge), (vec![1.0, 1.0], sum)];
        for _ in 0..2 {
            equations.reverse();
            let (rows, targets): (Vec<_>, Vec<_>) = equations.iter().cloned().unzip();
            let solution = Matrix::from_rows(rows).solve_within(&targets, 1e-9).unwrap();
            assert!((solution[0] - (sum - 1.0)).abs() < 1e-9 && (solution[1] - 1.0).abs() < 1e-9);
        }
    }
}

#[test]
fn a_coefficient_that_is_eliminated_dwarfs_no_pivot() {
    let rows = Matrix::from([[5e9, 8.0], [9e9, 8.0], [-9e9, -2.0]]);
    let solution = rows.solve_within(&(&rows * [5.0, 7.0]), 1e-9).unwrap();
    assert!((solution[0] - 5.0).abs() < 1e-9 && (solution[1] - 7.0).abs() < 1e-9);
}

#[test]
fn a_prefix_is_not_sought_among_sums_that_have_wrapped() {
    const HALF: i64 = i64::MAX / 2;
    let first_few = |sums: &Fenwick<i64>| sums.longest_prefix(|&sum| sum <= 5);
    let mut sums = Fenwick::from_iter([1, HALF, HALF, 0]);
    assert_eq!(first_few(&sums), 1);
    sums.set(2, 0);
    sums.subtract(1, HALF);
    sums.add(3, 2 * HALF);
    assert_eq!(first_few(&sums), 3);
    assert!(panic_of(|| first_few(&Fenwick::from_iter([1, HALF, HALF, HALF]))).contains("overflow"));
    let message = panic_of(|| {
        sums.add(2, HALF);
        first_few(&sums)
    });
    assert!(message.contains("overflow"));
}

#[test]
fn only_a_range_that_is_asked_for_has_to_have_a_total_that_fits() {
    for (length, never) in [(5, i64::MAX / 2), (12, 10_i64.pow(18)), (9, i64::MAX)] {
        let cost = |range: std::ops::Range<usize>| if range.start > 0 { never } else { 1 };
        let splits = cheapest_splits(length, cost);
        assert_eq!((splits.total(..), splits.cut(..)), (length as i64 - 1, Some(length - 1)));
        assert!(panic_of(|| splits.total(1..)).contains("overflows"));
        assert!(panic_of(|| splits.cut(1..)).contains("overflows"));
    }
    for_sizes(2..9, |random, length| {
        let mut row = |_| random.vec(9..=9, |it| it.pick(&[0, 1, 7, i64::MAX / 2, i64::MAX]));
        let costs = Vec::from_iter((0..length).map(&mut row));
        let splits = cheapest_splits(length, |range| costs[range.start][range.end]);
        let mut least = table![0_i128; length, length + 1];
        for start in (0..length).rev() {
            for end in start + 2..=length {
                let parts = (start + 1..end).map(|cut| least[start][cut] + least[cut][end]);
                least[start][end] = parts.min().unwrap() + i128::from(costs[start][end]);
                match i64::try_from(least[start][end]) {
                    Ok(total) => assert_eq!(splits.total(start..end), total),
                    Err(_) => assert!(panic_of(|| splits.total(start..end)).contains("overflows")),
                }
            }
        }
    });
}

#[test]
fn only_a_distance_that_is_asked_for_has_to_fit() {
    for never in [10_i64.pow(18), i64::MAX / 2, i64::MAX] {
        let mut edges = Vec::from_iter((1..13).map(|from| (from, from + 1, never)));
        edges.push((0, 1, 3));
        let graph = Graph::directed(15, &edges);
        for paths in [dijkstra(&graph, [0]), bellman_ford(&graph, [0]).unwrap()] {
            assert_eq!((paths.distance(1), paths.path_to(1)), (Some(3), Some(vec![0, 1])));
            assert_eq!(paths.distance(14), None);
            assert!(panic_of(|| paths.distance(13)).contains("overflows"));
            assert!(panic_of(|| paths.path_to(13)).contains("overflows"));
        }
    }
    // The way to vertex 3 is 2 long, but it passes a vertex that is too far.
    let back = Graph::directed(4, &[(0, 1, 2), (1, 2, i64::MAX), (2, 3, -i64::MAX), (0, 3, 9)]);
    assert!(panic_of(|| bellman_ford(&back, [0])).contains("overflows"));
}

#[test]
fn a_far_potential_does_not_blur_the_near_ones() {
    for (one, other, sign) in [(0, 1, 1.0), (1, 0, -1.0)] {
        let mut sets = PotentialSets::new(3);
        assert!(sets.record(one, other, sign * 1e18) && sets.record(1, 2, 0.25));
        assert_eq!(sets.difference(1, 2), Some(0.25));
        assert!(!sets.record(1, 2, 0.250_001) && sets.record(0, 2, 1e18 + 0.25));
    }
}

#[test]
fn only_a_potential_that_is_asked_for_has_to_fit() {
    let mut sets = PotentialSets::new(3);
    assert!(sets.record(0, 1, i64::MAX) && sets.record(1, 2, i64::MAX));
    // Twice the greatest `i64` would wrap to -2.
    assert!(!sets.record(0, 2, -2));
    assert_eq!(sets.difference(2, 1), Some(-i64::MAX));
    assert_eq!(panic_of(|| sets.difference(0, 2)), "the difference does not fit its type");

    let mut sets = PotentialSets::new(3);
    assert!(sets.record(0, 1, i128::MAX));
    let message = panic_of(|| (sets.record(1, 2, i128::MAX), sets.difference(0, 2)));
    assert_eq!(message, "a difference overflows i128");

    let mut sets = PotentialSets::<usize>::new(3);
    assert!(sets.record(0, 1, 5) && sets.record(2, 1, 7) && !sets.record(0, 2, 2));
    assert_eq!(sets.difference(2, 0), Some(2));
    assert_eq!(panic_of(|| sets.difference(0, 2)), "the difference does not fit its type");
}

#[test]
fn potentials_may_be_modular() {
    let (mut sets, one) = (PotentialSets::new(3), Mod::<2>::new(1));
    assert!(sets.record(0, 1, one) && sets.record(1, 2, one) && !sets.record(0, 2, one));
    assert_eq!(sets.difference(0, 2), Some(Mod::new(0)));
}

#[test]
fn sets_refuse_more_members_than_they_can_number() {
    for message in [
        panic_of(|| DisjointSets::new(1 << 32)),
        panic_of(|| UndoableSets::new(1 << 32)),
        panic_of(|| PotentialSets::<i64>::new(1 << 32)),
        panic_of(|| WaveletMatrix::new(&[(); 1 << 32])),
    ] {
        assert!(message.contains("fewer than 2^32"), "{message}");
    }
}
