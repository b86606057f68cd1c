use crate::{for_sizes, numbers, Mint};
use ac_library::{ButterflyCache, Modulus, StaticModInt};
use common::counting::*;
use common::matrices::*;
use common::numbers::*;
use common::primes::*;
use itertools::Itertools;
use std::cell::RefCell;
use std::thread::LocalKey;

fn by_trial_division(mut number: u64) -> Vec<u64> {
    let mut factors = Vec::new();
    for divisor in 2.. {
        if divisor * divisor > number {
            break;
        }
        while number % divisor == 0 {
            factors.push(divisor);
            number /= divisor;
        }
    }
    factors.extend((number > 1).then_some(number));
    factors
}

#[test]
fn gcd_and_lcm_of_every_pair_of_small_integers() {
    for (one, other) in (i8::MIN..=i8::MAX).cartesian_product(-127..=i8::MAX) {
        let (a, b) = (i32::from(one), i32::from(other));
        let greatest = (1..=a.abs().max(b.abs())).rfind(|d| a % d == 0 && b % d == 0).unwrap_or(0);
        if greatest < 128 {
            assert_eq!(i32::from(gcd(one, other)), greatest);
        }
        assert_eq!(checked_lcm(one, other), ((a * b).abs() / greatest.max(1)).try_into().ok());
    }
}

#[test]
fn sieves_primality_and_factors_agree_with_trial_division() {
    let sieve = Sieve::new(20_000);
    for number in 1..20_000 {
        let factors = by_trial_division(number);
        assert!(sieve.prime_factors(number as usize).map(|prime| prime as u64).eq(factors.clone()));
        assert_eq!([is_prime(number), sieve.is_prime(number as usize)], [factors.len() == 1; 2]);
        assert_eq!(prime_factors(number), factors);
    }
    // This goes past many composites that fool half of the test, the square of 1093 among them.
    let sieve = Sieve::new(1_200_000);
    assert!((0..1_200_000).all(|number| is_prime(number as u64) == sieve.is_prime(number)));
    // The least numbers with no small factor get the shortest walks.
    for (one, other) in sieve.iter().take(200).tuple_combinations() {
        for factors in [[one, one, other], [one, other, other]].map(|it| it.map(|it| it as u64)) {
            assert_eq!(prime_factors(factors.iter().product()), factors);
            assert_eq!(prime_factors(factors[0] * factors[1]), factors[..2]);
        }
    }
    for number in 1..500 {
        assert_eq!(
            divisors(number),
            (1..=number).filter(|divisor| number % divisor == 0).collect_vec()
        );
    }
    // The last few limits lie about the end of the first segment.
    for limit in (0..1000).chain([983_039, 983_040, 983_042, 3_000_000]) {
        assert!(
            primes_up_to(limit).eq(Sieve::new(limit as usize).iter().map(|prime| prime as u64)),
            "{limit}"
        );
    }
    for_sizes(15..38, |random, bits| {
        let number = random.range(1..1 << bits);
        assert_eq!(prime_factors(number), by_trial_division(number));
    });
}

#[test]
fn the_hardest_numbers_are_factored() {
    let (largest_32, next_32) = (4_294_967_291, 4_294_967_279);
    // The first three pass the Miller-Rabin test for many small bases.
    let cases: [&[u64]; 7] = [
        &[151, 751, 28351],
        &[48781, 97561],
        &[149_491, 747_451, 34_233_211],
        &[next_32, largest_32],
        &[largest_32, largest_32],
        &[59; 10],
        &[u64::MAX - 58],
    ];
    for factors in cases {
        let number = factors.iter().product();
        assert_eq!((is_prime(number), &prime_factors(number)[..]), (factors.len() == 1, factors));
    }
    assert_eq!(prime_factors(u64::MAX), [3, 5, 17, 257, 641, 65537, 6_700_417]);
}

#[test]
fn binomials_are_pascals_triangle_in_any_ring() {
    let (whole, modular) = (Factorials::<i64>::new(21), Factorials::<Mint>::new(21));
    let mut row = vec![1_i64];
    for n in 0..21 {
        for k in 0..25 {
            let expected = row.get(k).copied().unwrap_or(0);
            assert_eq!(
                (whole.binomial(n, k), modular.binomial(n, k)),
                (expected, Mint::new(expected))
            );
        }
        row = [0].iter().chain(&row).chain(&[0]).tuple_windows().map(|(a, b)| a + b).collect();
    }
    assert_eq!(Factorials::<Mint>::new(1).binomial(0, 0).val(), 1);
    Factorials::<Mint>::new(0);
}

fn by_minors(rows: &[Vec<i64>]) -> i64 {
    let Some((first, rest)) = rows.split_first() else { return 1 };
    let minor =
        |column| rest.iter().map(|row| [&row[..column], &row[column + 1..]].concat()).collect_vec();
    (0..first.len())
        .map(|column| [1, -1][column % 2] * first[column] * by_minors(&minor(column)))
        .sum()
}

fn converted<T: Number + Copy>(rows: &[Vec<i64>], convert: fn(i64) -> T) -> Matrix<T> {
    Matrix::from_rows(rows.iter().map(|row| row.iter().copied().map(convert).collect()).collect())
}

#[test]
fn square_matrices_multiply_and_eliminate() {
    for_sizes(0..6, |random, size| {
        let [rows, other] =
            [(); 2].map(|()| (0..size).map(|_| numbers(random, size, -1..3)).collect_vec());
        let (whole, modular) = (converted(&rows, i64::from), converted(&rows, Mint::new));
        let product = &whole * &converted(&other, i64::from);
        for (i, j) in (0..size).cartesian_product(0..size) {
            assert_eq!(product[i][j], (0..size).map(|k| rows[i][k] * other[k][j]).sum());
        }
        let exponent = random.range(0..80);
        assert_eq!(
            modular.pow(exponent),
            (0..exponent).fold(Matrix::identity(size), |power, _| &power * &modular)
        );
        let determinant = by_minors(&rows);
        assert_eq!(
            (whole.determinant(), modular.determinant()),
            (determinant, Mint::new(determinant))
        );

        let unknowns = numbers(random, size, -9..9);
        let targets = rows
            .iter()
            .map(|row| row.iter().zip(&unknowns).map(|(a, x)| a * x).sum::<i64>())
            .collect_vec();
        let floats = converted(&rows, |entry| entry as f64)
            .solve_within(&targets.iter().map(|&it| it as f64).collect_vec(), 1e-9)
            .unwrap();
        for (row, &target) in rows.iter().zip(&targets) {
            assert!(
                (row.iter().zip(&floats).map(|(&a, x)| a as f64 * x).sum::<f64>() - target as f64)
                    .abs()
                    < 1e-6
            );
        }
        if determinant != 0 {
            assert_eq!(whole.solve(&targets), Some(unknowns));
        }
    });
    assert_eq!(Matrix::from_rows(vec![vec![2]]).solve(&[1]), None);
    assert_eq!(Matrix::from_rows(vec![vec![1.0], vec![2.0]]).solve_within(&[1.0, 3.0], 1e-9), None);
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Three {}

impl Modulus for Three {
    const VALUE: u32 = 3;
    const HINT_VALUE_IS_PRIME: bool = true;

    fn butterfly_cache() -> &'static LocalKey<RefCell<Option<ButterflyCache<Self>>>> {
        unreachable!("nothing here convolves")
    }
}

#[test]
fn any_system_modulo_three_is_solved_if_some_vector_solves_it() {
    for_sizes(1..5, |random, unknowns| {
        let rows = (0..random.range(1..5)).map(|_| numbers(random, unknowns, 0..3)).collect_vec();
        let (matrix, targets) =
            (converted(&rows, StaticModInt::<Three>::new), numbers(random, rows.len(), 0..3));
        let image = |x: &[i64]| {
            rows.iter()
                .map(|row| row.iter().zip(x).map(|(a, x)| a * x).sum::<i64>() % 3)
                .collect_vec()
        };
        let images = (0..unknowns)
            .map(|_| 0..3)
            .multi_cartesian_product()
            .map(|x| image(&x))
            .unique()
            .collect_vec();
        assert_eq!(3_usize.pow(matrix.rank() as u32), images.len());
        let solution = matrix.solve(&targets.iter().map(|&target| target.into()).collect_vec());
        let reached = solution.map(|x| image(&x.iter().map(|x| x.val().into()).collect_vec()));
        assert_eq!(reached, images.contains(&targets).then_some(targets));
    });
}
