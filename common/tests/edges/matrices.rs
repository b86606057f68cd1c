//! Elimination on integers whose steps outgrow their type, against fractions that cannot overflow.

use crate::support::{for_sizes, panic_of};
use common::big::BigInt;
use common::chance::Random;
use common::fractions::Fraction;
use common::matrices::Matrix;
use common::numbers::Number;
use std::fmt::Debug;
use std::ops::Div;

type Exact = Fraction<BigInt>;

#[test]
fn a_scaled_identity_keeps_its_determinant_and_its_rank() {
    let identity = Matrix::<i64>::identity(3);
    assert_eq!(identity.scaled(100_000).determinant(), 10_i64.pow(15));
    assert_eq!([65_536, i64::MAX, i64::MIN].map(|by| identity.scaled(by).rank()), [3; 3]);
    assert_eq!(identity.scaled(-(1 << 21)).determinant(), i64::MIN);
    assert!(panic_of(|| identity.scaled(1 << 21).determinant()).contains("does not fit"));

    let identity = Matrix::<i128>::identity(2);
    assert_eq!(identity.scaled(10_i128.pow(19)).determinant(), 10_i128.pow(38));
    assert!(panic_of(|| identity.scaled(1 << 64).determinant()).contains("does not fit"));
    for extreme in [i128::MIN, i128::MAX] {
        assert_eq!(Matrix::from([[extreme, 5], [0, 1]]).determinant(), extreme);
    }
}

/// By Cayley's formula, n vertices have n^(n - 2) trees.
#[test]
fn kirchhoffs_determinant_counts_the_trees() {
    for vertices in 2..=17_i64 {
        let size = vertices as usize - 1;
        let entry = |row, column| if row == column { vertices - 1 } else { -1 };
        assert_eq!(Matrix::from_fn(size, size, entry).determinant(), vertices.pow(size as u32 - 1));
    }
}

/// A small matrix with rows added to each other until the entries are near `largest`. That changes
/// neither its determinant nor its solutions. The last column holds the targets.
fn disguised(random: &mut Random, size: usize, largest: i128) -> Vec<Vec<i128>> {
    let reach = random.pick(&[1, 2, 100]);
    let mut rows: Vec<Vec<i128>> =
        random.vec(size..=size, |it| it.vec(size + 1..=size + 1, |it| it.range(-reach..=reach)));
    for _ in 0..random.range(0..200) * size {
        let (from, to, factor) =
            (random.range(0..size), random.range(0..size), random.range(-3..=3));
        let pairs = rows[to].iter().zip(&rows[from]);
        let sum = Vec::from_iter(pairs.map(|(own, other)| own + factor * other));
        if from != to && sum.iter().all(|entry| entry.abs() <= largest) {
            rows[to] = sum;
        }
    }
    rows
}

fn agrees_with_fractions<T>(largest: i128)
where
    T: Number + Eq + Div<Output = T> + Debug + TryFrom<i128> + for<'a> TryFrom<&'a BigInt>,
{
    let fitted = |exact: &Exact| {
        T::try_from(&exact.numerator()).ok().filter(|_| exact.denominator() == BigInt::from(1))
    };
    let all_fitted = |exact: &[Exact]| exact.iter().map(fitted).collect::<Option<Vec<T>>>();
    for_sizes(0..5, |random, size| {
        let rows = disguised(random, size, largest);
        let own = |row: usize, column: usize| T::try_from(rows[row][column]).ok().unwrap();
        let exact = |row: usize, column: usize| Exact::whole(rows[row][column].into());
        let (matrix, model) =
            (Matrix::from_fn(size, size, own), Matrix::from_fn(size, size, exact));
        match fitted(&model.determinant()) {
            Some(expected) => assert_eq!(matrix.determinant(), expected),
            None => assert!(panic_of(|| matrix.determinant()).contains("does not fit")),
        }
        assert_eq!(matrix.rank(), model.rank());
        let targets = Vec::from_iter((0..size).map(|row| own(row, size)));
        let solution = model.solve(&Vec::from_iter((0..size).map(|row| exact(row, size))));
        assert_eq!(matrix.solve(&targets), solution.and_then(|it| all_fitted(&it)));
        assert_eq!(
            matrix.inverse().map(|it| it.rows().concat()),
            model.inverse().and_then(|it| all_fitted(&it.rows().concat()))
        );
    });
}

#[test]
fn only_the_answer_has_to_fit() {
    agrees_with_fractions::<i16>(i16::MAX.into());
    agrees_with_fractions::<i64>(i64::MAX.into());
    agrees_with_fractions::<i128>(i128::MAX / 4);
}

#[test]
fn an_unsigned_type_has_its_top_bit() {
    assert_eq!(Matrix::from([[1_u32]]).solve(&[3_000_000_000]), Some(vec![3_000_000_000]));
    assert_eq!(Matrix::<u32>::identity(2).scaled(60_000).determinant(), 3_600_000_000);
    assert!(
        panic_of(|| Matrix::<u32>::identity(2).scaled(1 << 16).determinant()).contains("not fit")
    );
    panic_of(|| Matrix::from([[0_u32, 1], [1, 0]]).determinant());
    assert!(panic_of(|| Matrix::from([[1_u128 << 127, 0], [0, 2]]).rank()).contains("i128"));
}

/// An integer whose division rounds down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Floored(i64);

impl From<u8> for Floored {
    fn from(small: u8) -> Self {
        Self(small.into())
    }
}

macro_rules! operators {
    ($($Operator:ident $operate:ident $method:ident),*) => {$(
        impl std::ops::$Operator for Floored {
            type Output = Self;
            fn $operate(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )*};
}
operators!(Add add wrapping_add, Sub sub wrapping_sub, Mul mul wrapping_mul, Div div div_euclid);

#[test]
fn an_integer_of_ones_own_may_round_down() {
    let determinant =
        |rows: [[i64; 2]; 2]| Matrix::from(rows.map(|row| row.map(Floored))).determinant();
    assert_eq!(determinant([[2, -1], [1, 3]]), Floored(7));
    assert_eq!(determinant([[1, 300], [2, 3]]), Floored(-597));
}

#[test]
fn rounding_in_large_equations_is_neither_a_pivot_nor_a_contradiction() {
    for_sizes(2..7, |random, size| {
        // The last equation is the sum of the others, whose diagonal keeps them far from dependent.
        let mut rows = vec![vec![0.0; size + 1]; size];
        for row in 0..size - 1 {
            for column in 0..=size {
                let diagonal = if row == column { 10_000_000_000 } else { 0 };
                rows[row][column] =
                    (diagonal + random.range(-1_000_000_000..1_000_000_000_i64)) as f64;
                rows[size - 1][column] += rows[row][column];
            }
        }
        let mut targets = Vec::from_iter(rows.iter_mut().map(|row| row.pop().unwrap()));
        let matrix = Matrix::from_rows(rows.clone());
        let solution = matrix.solve_within(&targets, 1e-9).unwrap();
        assert_eq!(solution[size - 1], 0.0);
        for (row, target) in rows.iter().zip(&targets) {
            let sum: f64 = row.iter().zip(&solution).map(|(factor, x)| factor * x).sum();
            assert!((sum - target).abs() < 1e-4);
        }
        targets[0] += 1.0;
        assert_eq!(matrix.solve_within(&targets, 1e-9), None);
    });
}

#[test]
fn a_large_equation_does_not_loosen_the_others() {
    let matrix = Matrix::from([[1e18, 0.0], [0.0, 1.0], [0.0, 1.0]]);
    assert_eq!(matrix.solve_within(&[1e18, 2.0, 2.0], 1e-9), Some(vec![1.0, 2.0]));
    assert_eq!(matrix.solve_within(&[1e18, 2.0, 2.000_001], 1e-9), None);
}
