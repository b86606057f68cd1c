//! Congruences, quotients, searches among fractions and equations mod 2, against trying everything.

use crate::{for_sizes, numbers};
use common::bitmask::WideBitSet;
use common::counting::{sum_of_floors, Binomials};
use common::fractions::{best_fraction, fraction_search, Fraction};
use common::matrices::{solve_mod_2, Matrix};
use common::modular::Mod;
use common::numbers::gcd;
use common::primes::*;
use itertools::{iproduct, Itertools};
use std::collections::BTreeSet;

#[test]
fn powers_and_inverses_under_every_small_modulus() {
    for (modulus, number) in iproduct!(1..40_i64, -45..45) {
        let mut power = 1 % modulus;
        for exponent in 0..10 {
            assert_eq!(power_mod(number, exponent, modulus), power);
            power = (power * number).rem_euclid(modulus);
        }
        let inverse = (0..modulus).find(|other| (number * other - 1) % modulus == 0);
        assert_eq!(inverse_mod(number, modulus), inverse);
    }
}

#[test]
fn remainders_are_combined_or_disagree() {
    for_sizes(0..5, |random, count| {
        for _ in 0..10 {
            let (remainders, moduli) =
                (numbers(random, count, -20..20), numbers(random, count, 1..11));
            let period = (1..).find(|it| moduli.iter().all(|modulus| it % modulus == 0)).unwrap();
            let agrees =
                |number: &i64| (0..count).all(|at| (number - remainders[at]) % moduli[at] == 0);
            let least = (0..period).find(agrees);
            assert_eq!(chinese_remainder(&remainders, &moduli), least.map(|least| (least, period)));
        }
    });
}

#[test]
fn floors_are_summed_whatever_the_signs() {
    for_sizes(0..30, |random, count| {
        let (divisor, slope) = (random.range(1..40), random.range(-99..99));
        let (offset, count): (i64, _) = (random.range(-99..99), count as i64);
        let sum: i64 = (0..count).map(|i| (slope * i + offset).div_euclid(divisor)).sum();
        assert_eq!(sum_of_floors(count, divisor, slope, offset), sum.into());
    });
}

#[test]
fn a_primitive_root_is_the_least_number_with_a_full_cycle() {
    for prime in primes_up_to(1000) {
        let is_root = |&number: &u64| {
            let powers = std::iter::successors(Some(number), |power| Some(power * number % prime));
            powers.take_while(|&power| power != 1).count() as u64 == prime - 2
        };
        assert_eq!(Some(primitive_root(prime)), (1..prime).find(is_root));
    }
}

#[test]
fn equal_quotients_are_the_runs_of_the_quotients() {
    for number in -2..400 {
        let mut runs = Vec::new();
        for (quotient, run) in &(1..=number).chunk_by(|divisor| number / divisor) {
            let (first, last) = run.minmax().into_option().unwrap();
            runs.push((first..=last, quotient));
        }
        assert_eq!(Vec::from_iter(equal_quotients(number)), runs);
    }
}

#[test]
fn totients_are_summed_as_their_table_is() {
    let mut sum = 0;
    for (limit, totient) in totients(300_000).into_iter().enumerate() {
        sum += totient as u128;
        if limit < 1500 || limit % 2999 == 0 {
            assert_eq!(totient_sum(limit as u64), sum);
        }
    }
}

#[test]
fn binomials_under_any_modulus_are_pascals() {
    for modulus in (1..=36).chain([64, 81, 125, 720_720, 999_983, 614_889_782_588_491_410]) {
        let (binomials, mut row) = (Binomials::new(modulus), vec![1 % modulus]);
        for n in 0..70 {
            assert_eq!(Vec::from_iter((0..=n).map(|k| binomials.choose(n, k))), row);
            assert_eq!((binomials.choose(n, -1), binomials.choose(n, n + 1)), (0, 0));
            let padded = [0].into_iter().chain(row).chain([0]);
            row = padded.tuple_windows().map(|(left, right)| (left + right) % modulus).collect();
        }
    }
}

fn fractions(
    numerator_limit: i64,
    denominator_limit: i64,
) -> impl Iterator<Item = Fraction> + Clone {
    let pairs = iproduct!(-numerator_limit..=numerator_limit, 1..=denominator_limit);
    pairs.map(|(numerator, denominator)| Fraction::new(numerator, denominator))
}

#[test]
fn a_search_finds_the_fractions_on_each_side() {
    for_sizes(0..12, |random, size| {
        let (top, bottom) = (size as i64, random.range(1..12));
        let edge = Fraction::new(random.range(-30..30), random.range(1..15));
        let found = fraction_search(top, bottom, |fraction| {
            let (numerator, denominator) = (fraction.numerator(), fraction.denominator());
            assert!(numerator.abs() <= top && (1..=bottom).contains(&denominator));
            assert!(gcd(numerator, denominator) == 1 && (numerator >= 0 || edge.numerator() <= 0));
            fraction >= edge
        });
        let all = fractions(top, bottom);
        assert_eq!(found.0, all.clone().filter(|&fraction| fraction < edge).max());
        assert_eq!(found.1, all.filter(|&fraction| fraction >= edge).min());
    });
}

#[test]
fn the_best_fraction_is_the_nearest_and_then_the_lesser() {
    for_sizes(1..9, |random, limit| {
        let denominator = random.range(1..25);
        let target = Fraction::new(random.range(-2 * denominator..2 * denominator), denominator);
        let all = fractions(2 * limit as i64, limit as i64);
        let best = all.min_by_key(|&fraction| ((fraction - target).abs(), fraction));
        assert_eq!(Some(best_fraction(target, limit as i64)), best);
    });
}

#[test]
fn the_solution_and_the_basis_give_every_solution_mod_2_once() {
    for_sizes(0..8, |random, unknowns| {
        let masks = numbers(random, unknowns + 2, 0..1 << unknowns);
        let masks = &masks[..random.range(0..=masks.len())];
        let targets = Vec::from_iter(masks.iter().map(|_| random.bool()));
        let solves = |chosen: &i64| {
            masks
                .iter()
                .map(|mask| (mask & chosen).count_ones() % 2 == 1)
                .eq(targets.iter().copied())
        };
        let row = |mask: &i64| WideBitSet::from_fn(unknowns, |unknown| mask >> unknown & 1 == 1);
        let mask_of = |set: WideBitSet| set.iter().map(|unknown| 1 << unknown).sum::<i64>();
        let mut found = Vec::new();
        let rows = Vec::from_iter(masks.iter().map(row));
        if let Some((solution, basis)) = solve_mod_2(unknowns, &rows, &targets) {
            found.push(mask_of(solution));
            for flips in basis.map(mask_of) {
                found.extend(found.clone().iter().map(|chosen| chosen ^ flips));
            }
        }
        found.sort();
        assert_eq!(found, Vec::from_iter((0..1 << unknowns).filter(solves)));
    });
}

#[test]
fn wide_equations_mod_2_are_solved_as_a_matrix_solves_them() {
    let mut random = common::chance::Random::with_seed(1);
    for (count, unknowns, sparseness) in iproduct!([1, 9, 60, 70, 140], [63, 64, 130], [2, 30]) {
        let mut any = || WideBitSet::from_fn(unknowns, |_| random.below(sparseness) == 0);
        let (rows, hidden) = (Vec::from_iter((0..count).map(|_| any())), any());
        let parities =
            |set: &WideBitSet| Vec::from_iter(rows.iter().map(|row| (row & set).len() % 2 == 1));
        let targets = parities(&hidden);
        let matrix =
            Matrix::from_fn(count, unknowns, |row, at| Mod::<2>::from(rows[row].contains(at)));
        let expected =
            matrix.solve(&Vec::from_iter(targets.iter().map(|&odd| odd.into()))).unwrap();
        let (solution, basis) = solve_mod_2(unknowns, &rows, &targets).unwrap();
        assert_eq!(solution, WideBitSet::from_fn(unknowns, |unknown| expected[unknown].val() == 1));
        let basis = Vec::from_iter(basis);
        assert!(basis.iter().all(|set| !parities(set).contains(&true)));
        let tops = BTreeSet::from_iter(basis.iter().map(|set| set.highest().unwrap()));
        assert_eq!([tops.len(), basis.len()], [unknowns - matrix.rank(); 2]);
    }
}
