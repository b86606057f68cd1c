use common::counting::*;
use common::matrices::*;
use common::numbers::*;
use common::primes::*;

#[test]
fn divisibility() {
    assert_eq!((lcm(4, -6), checked_lcm(200_u8, 3)), (12, None));
}

#[test]
fn elimination() {
    assert_eq!(Matrix::from_rows(vec![vec![1, 2], vec![2, 4]]).rank(), 1);
    assert_eq!(Matrix::from_rows(vec![vec![1, 1], vec![1, -1]]).solve(&[5, 1]), Some(vec![3, 2]));
}

#[test]
fn factorials() {
    assert_eq!(Factorials::<i64>::new(21).binomial(20, 10), 184_756);
    assert_eq!(Factorials::<i64>::new(6).factorial(5), 120);
    assert_eq!(Factorials::<i64>::new(6).arrangements(5, 2), 20);
    assert_eq!([2, 6].map(|k| Factorials::<i64>::new(6).binomial(5, k)), [10, 0]);
}

#[test]
fn factoring() {
    assert_eq!(prime_factors(4 * 1_000_003 * 1_000_003), [2, 2, 1_000_003, 1_000_003]);
    assert_eq!(divisors(12), [1, 2, 3, 4, 6, 12]);
}

#[test]
fn integer() {
    assert_eq!(i8::MIN.halfway_to(i8::MAX), -1);
    assert_eq!((i8::MIN.remainder(-1), i8::MIN.magnitude(), 100_i8.times(2)), (0, None, None));
}

#[test]
fn matrix() {
    assert_eq!(Matrix::from_rows(vec![vec![4, 5]])[0][1], 5);
    assert_eq!(Matrix::<i64>::zeros(1, 2)[0], [0, 0]);
    assert_eq!(Matrix::<i64>::identity(2)[1], [0, 1]);
    assert_eq!(Matrix::<i64>::identity(1).rows(), [[1]]);
    assert_eq!(Matrix::from_rows(vec![vec![1_i64, 1], vec![1, 0]]).pow(10)[0][1], 55);
}

#[test]
fn sieve() {
    assert!(Sieve::new(8).is_prime(7));
    assert!(Sieve::new(7).iter().eq([2, 3, 5, 7]));
    assert_eq!(Sieve::new(100).least_factor(91), Some(7));
    assert!(!Sieve::new(2).is_prime(1));
    assert!(Sieve::new(100).prime_factors(12).eq([2, 2, 3]));
}
