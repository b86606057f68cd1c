//! Polynomials and matrices against their definitions, under moduli of every kind. Their vector kernels
//! are meant to be optimised, so this is not a part of the unoptimised `library`.

mod support;

use common::chance::Random;
use common::matrices::Matrix;
use common::modular::{Mod, Modular, Modulus};
use common::polynomials::*;
use std::cell::Cell;
use support::panic_of;

const SIZES: [usize; 14] = [0, 1, 2, 3, 7, 8, 9, 15, 16, 17, 32, 33, 70, 129];

const PRIMES: [u32; 7] =
    [257, 998_244_353, 1_073_741_789, 1_073_741_827, 2_113_929_217, 2_147_483_647, 4_294_967_291];

/// A modulus for each test's thread, so that the library is compiled once for all moduli.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Local;

thread_local!(static MODULUS: Cell<u32> = const { Cell::new(1) });

impl Modulus for Local {
    fn get() -> u32 {
        MODULUS.get()
    }
}

fn under(moduli: &[u32], check: fn()) {
    for &modulus in moduli {
        MODULUS.set(modulus);
        check();
    }
}

/// Many are the greatest that there is, and some are zero.
fn terms<M: Modulus>(random: &mut Random, count: usize) -> Vec<Modular<M>> {
    let term = |_| match random.range(0..8) {
        0 => Modular::new(0),
        1..=4 => Modular::new(-1),
        _ => Modular::new(random.bits()),
    };
    (0..count).map(term).collect()
}

fn times<M: Modulus>(one: &[Modular<M>], other: &[Modular<M>], count: usize) -> Vec<Modular<M>> {
    let term = |degree: usize| {
        (0..=degree).filter_map(|part| Some(one.get(part)? * other.get(degree - part)?)).sum()
    };
    (0..count).map(term).collect()
}

fn check_products<M: Modulus>() {
    let random = &mut Random::with_seed(1);
    for (first, second) in itertools::iproduct!(SIZES, SIZES) {
        let (one, mut other) = (terms::<M>(random, first), terms(random, second));
        let count = if first * second == 0 { 0 } else { first + second - 1 };
        assert_eq!(convolve(&one, &other), times(&one, &other, count));
        let values = Vec::from_iter(other.iter().map(|point| {
            (0..first).map(|degree| one[degree] * point.pow(degree as u64)).sum::<Modular<M>>()
        }));
        assert_eq!(evaluate_at_all(&one, &other), values);

        other.push(Modular::new(-1));
        let (quotient, remainder) = divide_polynomials(&one, &other);
        let mut back = times(&quotient, &other, first);
        back.iter_mut().zip(&remainder).for_each(|(sum, term)| *sum += term);
        assert!(back == one && remainder.len() < other.len());

        let (mut run, factors) = (one.clone(), terms::<M>(random, first));
        for _ in 0..2 * second + first + 1 {
            run.push(run.iter().rev().zip(&factors).map(|(term, factor)| term * factor).sum());
        }
        assert_eq!(kth_term(&one, &factors, run.len() as u64 - 1), run[run.len() - 1]);
    }
}

#[test]
fn products_quotients_and_values() {
    under(&PRIMES, check_products::<Local>);
    // The second is 1 above a multiple of 2^16, but no prime.
    under(&[1_000_000_000, 589_825], check_products::<Local>);
}

fn check_series<M: Modulus>() {
    let (random, one) = (&mut Random::with_seed(2), Modular::<M>::new(1));
    for (size, count) in itertools::iproduct!(SIZES, SIZES) {
        let mut series = terms::<M>(random, size);
        let mut power = times(&[one], &[one], count);
        for exponent in 0..5 {
            assert_eq!(series_pow(&series, exponent, count), power);
            power = times(&power, &series, count);
        }
        series.insert(0, -one);
        assert_eq!(
            times(&series_inverse(&series, count), &series, count),
            times(&[one], &[one], count)
        );
        series[0] = Modular::new(0);
        let exp = series_exp(&series, count);
        let weighted = |terms: &[Modular<M>]| {
            Vec::from_iter(terms.iter().enumerate().map(|(degree, term)| term * degree))
        };
        assert_eq!(weighted(&exp), times(&exp, &weighted(&series), count));
        if count > 0 {
            assert_eq!(series_log(&exp, count), times(&series, &[one], count));
        }
    }
    for size in SIZES {
        let (polynomial, points) =
            (terms::<M>(random, size), random.permutation((0..size).map(|point| -one * point)));
        assert_eq!(interpolate(&points, &evaluate_at_all(&polynomial, &points)), polynomial);
        let (first, factors) = (terms::<M>(random, size), terms(random, size));
        let run = Vec::from_iter((0..2 * size as u64).map(|k| kth_term(&first, &factors, k)));
        let found = find_recurrence(&run);
        assert!(found.len() <= size);
        assert_eq!(
            kth_term(&run[..found.len()], &found, u64::MAX),
            kth_term(&first, &factors, u64::MAX)
        );
    }
}

#[test]
fn series_and_recurrences() {
    under(&PRIMES, check_series::<Local>);
}

fn check_matrices<M: Modulus>() {
    let random = &mut Random::with_seed(3);
    let mut any = |rows, columns| Matrix::from_fn(rows, columns, |_, _| terms::<M>(random, 1)[0]);
    for (size, depth) in itertools::iproduct!([0, 1, 2, 5, 8, 19, 70], [0, 1, 3, 9, 70]) {
        let (left, right) = (any(size, depth), any(depth, size));
        let product = &left * &right;
        let entry = |row: usize, column: usize| {
            (0..depth).map(|at| left[row][at] * right[at][column]).sum()
        };
        assert_eq!(product, Matrix::from_fn(size, size, entry));
        assert!(product.rank() <= depth && product.rank() == product.transposed().rank());
        let inverse = product.inverse();
        assert_eq!(
            (inverse.is_some(), product.rank() == size),
            (product.determinant().val() != 0, inverse.is_some())
        );
        assert!(inverse.iter().all(|inverse| inverse * &product == Matrix::identity(size)));
        let targets = &product * vec![Modular::new(3); size];
        assert_eq!(&product * product.solve(&targets).unwrap(), targets);
    }
}

#[test]
fn matrices() {
    under(&PRIMES, check_matrices::<Local>);
    under(&[2], check_matrices::<Local>);
    let random = &mut Random::with_seed(4);
    for size in (0..7).cycle().take(300) {
        let whole = Matrix::from_fn(size, size, |_, _| random.range(-1..2_i64));
        let modular =
            Matrix::from_fn(size, size, |row, column| Mod::<998_244_353>::new(whole[row][column]));
        assert_eq!(
            (modular.determinant(), modular.rank()),
            (Mod::new(whole.determinant()), whole.rank())
        );
        assert_eq!(
            whole.inverse().map(|inverse| inverse * &whole),
            (whole.determinant().abs() == 1).then(|| Matrix::identity(size))
        );
    }
}

#[test]
fn what_cannot_be_done_says_why() {
    MODULUS.set(15);
    let (zero, one) = ([Modular::<Local>::new(0)], [Modular::<Local>::new(1)]);
    assert!(panic_of(|| series_inverse(&zero, 3)).contains("cannot divide by 0"));
    assert!(panic_of(|| divide_polynomials(&one, &zero)).contains("zero polynomial"));
    assert!(panic_of(|| series_log(&one, 3)).contains("must be prime, and 15"));
    assert!(panic_of(|| find_recurrence(&one)).contains("must be prime"));
    assert!(panic_of(|| Matrix::from_rows(vec![one.to_vec()]).rank()).contains("must be prime"));
    MODULUS.set(7);
    assert!(panic_of(|| series_exp(&[Modular::<Local>::new(0)], 8)).contains("at least that"));
    assert!(panic_of(|| interpolate(
        &[Modular::<Local>::new(1); 2],
        &[Modular::<Local>::new(1); 2]
    ))
    .contains("must differ"));
}
