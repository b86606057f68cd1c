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
