//! What std's own types accept, the library's accept too.

use crate::panic_of;
use common::big::BigInt;
use common::bitmask::WideBitSet;
use common::chance::*;
use common::counting::*;
use common::fractions::*;
use common::geometry::{Point, RealPoint};
use common::graphs::*;
use common::hashing::*;
use common::matrices::*;
use common::modular::Mod;
use common::numbers::*;
use common::primes::*;
use common::ranges::*;
use common::searching::*;
use common::strings::*;
use common::{BitSet, Scanner};
use itertools::iproduct;
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::RangeBounds;

#[test]
fn a_range_may_have_any_form() {
    let ends =
        [i8::MIN, -3, 0, 64, i8::MAX].into_iter().flat_map(|end| [Included(end), Excluded(end)]);
    let ends = ends.chain([Unbounded]);
    for (start, end, edge) in iproduct!(ends.clone(), ends, i8::MIN..=i8::MAX) {
        let inside = (i8::MIN..=i8::MAX).filter(|n| (start, end).contains(n));
        assert_eq!(first_true((start, end), |n| n >= edge), inside.clone().find(|&n| n >= edge));
        assert_eq!(last_true((start, end), |n| n <= edge), inside.rev().find(|&n| n <= edge));
    }
    assert_eq!(last_true_float(..=2.0, |x| x < 9.0), Some(2.0));
    let (sums, minima) = (PrefixSums::new([1, 10, 100]), SparseTable::new(vec![3, 1, 2], i32::min));
    assert_eq!([sums.sum(..), sums.sum(1..), sums.sum(..=1), sums.sum(2..=2)], [111, 110, 11, 100]);
    assert_eq!([minima.fold(..1), minima.fold(2..)], [Some(3), Some(2)]);
    assert_eq!(GridSums::new(&[vec![1, 2], vec![30, 40]]).sum(.., 1..=1), 42);
    assert_eq!(SubstringHashes::new("abab").hash(2..), SubstringHashes::new(b"ab").hash(..));
    assert_eq!(panic_of(|| sums.sum(1..=3)), "the range 1..4 runs past the length, 3");
    let mut input = Scanner::from("0 2");
    assert_eq!(sums.sum(input.read()..input.read()), 11);
    assert_eq!(Random::new().range(u64::MAX..=u64::MAX), u64::MAX);
}

#[test]
fn weights_may_be_floats_and_numbers_big() {
    let graph = Graph::undirected(3, &[(0, 1, 0.5), (1, 2, 0.25), (0, 2, 1.0)]);
    assert_eq!(dijkstra(&graph, [0]).distance(2), Some(0.75));
    assert_eq!(floyd_warshall(&graph).unwrap()[2][0], Some(0.75));
    assert_eq!(minimum_spanning_forest(&graph), [0, 1]);
    let big = BigInt::from(10).pow(30);
    assert_eq!(gcd(&big * -6, 4 * &big), &big * 2);
    assert_eq!(lcm(big.clone(), 3.into()), &big * 3_u8);
    let matrix = Matrix::from_fn(2, 2, |row, column| &big * (row + 2 * column));
    assert_eq!(matrix.determinant(), big.pow(2) * -2);
    assert_eq!((i64::try_from(&(&big / &big)), i64::try_from(&big).is_err()), (Ok(1), true));
    assert_eq!(Scanner::from("-1 12").read::<(Mod<7>, BigInt)>(), (Mod::new(6), 12.into()));
}

#[test]
fn operators_take_what_one_would_write() {
    let mut mask = BitSet::of(&[0, 2]);
    mask <<= 1;
    assert_eq!([mask >> 2, mask & !BitSet::of(&[1]), mask << 64].map(BitSet::bits), [2, 8, 0]);
    assert!(mask.insert(0) && !mask.insert(0) && mask.remove(1) && mask.iter().rev().eq([3, 0]));
    let mut sums = WideBitSet::from_fn(9, |number| number == 0);
    sums |= &sums << 4;
    assert_eq!(((&sums ^ (&sums >> 4)).lowest(), sums.highest()), (Some(4), Some(4)));
    let mut point = -Point::new(1, 2) * 3;
    point += 2 * Point::from((1, 1));
    assert_eq!((point.to_string(), point / 2), ("-1 -4".into(), Point::new(0, -2)));
    let mut matrix = Matrix::from_rows(vec![vec![1, 2], vec![3, 4]]);
    assert_eq!((&matrix * &[1, 10][..], &matrix + &matrix), (vec![21, 43], matrix.scaled(2)));
    matrix -= matrix.transposed();
    matrix *= matrix.clone();
    assert_eq!(-matrix, Matrix::identity(2));
}

#[test]
fn fractions_matrices_and_real_points_mix_with_numbers() {
    let half = Fraction::new(1_i64, 2);
    assert_eq!((half * 3 - 1, [half; 3].iter().sum()), (half, Fraction::new(3, 2)));
    assert_eq!((half.recip(), (-half).abs()), (Fraction::from(2), half));
    assert_eq!([-3, -2, 0, 3].map(|halves| (half * halves).ceil()), [-1, -1, 0, 2]);
    let third = Fraction::new(BigInt::from(1), BigInt::from(3));
    assert_eq!((&third + &third).to_string(), "2/3");
    assert_eq!([&third; 2].into_iter().product::<Fraction<BigInt>>().to_string(), "1/9");
    let mut matrix = Matrix::from([[1_i64, 1], [1, 0]]).pow(5);
    matrix *= 2;
    assert_eq!(-&matrix * 10, Matrix::from(vec![vec![-160, -100], vec![-100, -60]]));
    assert_eq!((Matrix::identity(1) * Mod::<7>::new(9))[0], ["-5".parse().unwrap()]);
    assert_eq!((Mod::<7>::from(true).val(), BigInt::from(0).is_zero()), (1, true));
    let mut point = -RealPoint::from((1.0, 2.0));
    point += 0.5 * [RealPoint::new(1.0, 1.0); 3].into_iter().sum::<RealPoint>();
    assert_eq!(format!("{point:.2}"), "0.50 -0.50");
}

#[test]
fn a_table_made_for_n_takes_n() {
    assert_eq!([0, 1, 2, 5, 6].map(|k| Factorials::<i64>::new(5).binomial(5, k)), [1, 5, 10, 1, 0]);
    assert_eq!([0, 3, 7].map(|k| Factorials::<Mod<7>>::new(7).binomial(7, k).val()), [1, 0, 1]);
    assert_eq!(Factorials::<i64>::new(0).factorial(0), 1);
    assert!(
        panic_of(|| Factorials::<i64>::new(5).binomial(6, 2)).starts_with("6 is over the limit")
    );
    assert!(Sieve::new(7).is_prime(7));
    let places: Compression<_> = [9, 4, 9].into_iter().collect();
    assert_eq!(
        (places.len(), places[1], occurrences("aXaX", &"X".to_string())),
        (2, 9, vec![1, 3])
    );
    assert!(FastSet::<u8>::new().is_empty() && FastMap::<u8, u8>::with_capacity(9).capacity() >= 9);
}

/// Code that names the numeric traits, or leans on inference, keeps compiling.
#[test]
fn generic_code_needs_only_the_documented_bounds() {
    fn square<T: common::numbers::Number + Copy>(matrix: &&Matrix<T>) -> T {
        (*matrix * matrix)[0][0] + PrefixSums::new([T::from_small(1)]).sum(0..1)
    }
    fn nearest<W: common::numbers::Cost + Ord>(graph: &Graph<W>, cap: W) -> W {
        dijkstra(graph, [0]).distance(1).unwrap().min(cap)
    }
    fn root<T: Integer>(end: T) -> Option<T> {
        first_true(T::from(false)..end, |n| gcd(n, end) == T::from(true))
    }
    assert_eq!(square(&&Matrix::from_rows(vec![vec![3]])), 10);
    assert_eq!((nearest(&Graph::directed(2, &[(0, 1, 5)]), 4), root(7_i8)), (4, Some(1)));
    let map: std::collections::HashMap<u8, u8, FastState> = FastMap::default();
    let set = BitSet::full(3) & (1..9).collect();
    assert_eq!((map.len(), set.len()), (0, 2));
}

#[test]
fn a_limit_is_included_and_items_come_from_any_iterator() {
    use common::primes::primes_up_to;
    use common::ranges::{ClampTree, WaveletMatrix};
    for limit in 0..1000 {
        let primes = Vec::from_iter((0..=limit).filter(|&number| is_prime(number)));
        assert!(primes_up_to(limit).eq(primes.iter().copied()));
        assert!(Sieve::new(limit as usize).iter().eq(primes.iter().map(|&prime| prime as usize)));
    }
    assert_eq!(ClampTree::from_iter(1..=3).sum(..), 6);
    assert_eq!(WaveletMatrix::from_iter([3, 1, 2]).kth(.., 1), Some(&2));
    assert_eq!(SparseTable::of(1..=3, i32::max).fold(..2), Some(2));
}

#[test]
fn primes_are_counted_as_the_tables_have_them() {
    assert_eq!([10, 11].map(|power| count_primes(10_u64.pow(power))), [455_052_511, 4_118_054_813]);
}
