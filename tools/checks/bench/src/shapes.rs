//! The obvious call, on the shapes that problem setters bring, against the textbook's code.

use crate::measure::Target::AtMost;
use crate::measure::{race_to_agree, Report};
use common::big::BigInt;
use common::chance::Random;
use common::modular::Mod1000000007 as Mint;
use common::polynomials::{convolve_i64, kth_term};
use common::primes::prime_factors;
use common::reals::{simplex, Optimum};
use common::strings::AhoCorasick;
use end_to_end::heap;
use std::ops::Range;

/// The greatest value, by the dense simplex method with Dantzig's rule. No limit may be negative.
fn textbook_simplex(rows: &[Vec<f64>], limits: &[f64], gains: &[f64]) -> f64 {
    const EPSILON: f64 = 1e-9;
    let (height, width) = (rows.len(), gains.len());
    let with_limit = |(row, &limit): (&Vec<f64>, _)| [row, &[limit][..]].concat();
    let mut table = Vec::from_iter(rows.iter().zip(limits).map(with_limit));
    table.push(gains.iter().map(|gain| -gain).chain([0.0]).collect());
    loop {
        let slopes = &table[height];
        let column = (0..width).min_by(|&a, &b| slopes[a].total_cmp(&slopes[b])).unwrap();
        if slopes[column] > -EPSILON {
            return slopes[width];
        }
        let stops = (0..height).filter(|&row| table[row][column] > EPSILON);
        let steps = stops.map(|row| (table[row][width] / table[row][column], row));
        let (_, row) = steps.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        let mut solved = std::mem::take(&mut table[row]);
        let pivot = std::mem::replace(&mut solved[column], 1.0);
        solved.iter_mut().for_each(|entry| *entry /= pivot);
        for other in table.iter_mut().filter(|it| !it.is_empty() && it[column].abs() > EPSILON) {
            let factor = std::mem::take(&mut other[column]);
            other.iter_mut().zip(&solved).for_each(|(entry, by)| *entry -= factor * by);
        }
        table[row] = solved;
    }
}

pub fn linear_programmes(report: &mut Report) {
    const ROWS: usize = 10_000;
    const UNKNOWNS: usize = 1_000;
    const DENSE_SIZE: usize = 400;
    let random = &mut Random::with_seed(1);
    let numbers = |random: &mut Random, count: usize, most: i32| {
        random.vec(count..=count, |it| f64::from(it.range(1..=most)))
    };
    let mut intervals = |longest: usize| {
        random.vec(ROWS..=ROWS, |random| {
            let start = random.range(0..UNKNOWNS);
            let ones = start..=random.range(start..UNKNOWNS.min(start + longest));
            Vec::from_iter((0..UNKNOWNS).map(|unknown| f64::from(ones.contains(&unknown))))
        })
    };
    for (shape, rows, bound) in [
        ("10,000 intervals among 1,000 unknowns", intervals(UNKNOWNS), 3.0),
        ("10,000 intervals of up to 20", intervals(20), 3.0),
        (
            "400 dense rows",
            random.vec(DENSE_SIZE..=DENSE_SIZE, |it| numbers(it, DENSE_SIZE, 1000)),
            5.0,
        ),
    ] {
        let limits = Vec::from_iter(numbers(random, rows.len(), 100_000).iter().map(|it| it + 1e5));
        let gains = numbers(random, rows[0].len(), 1000);
        let ours = || match simplex(&rows, &limits, &gains) {
            Optimum::Optimal { value, .. } => value as f32,
            other => panic!("{other:?}"),
        };
        let times = race_to_agree(5, ours, || textbook_simplex(&rows, &limits, &gains) as f32);
        report.cost(&format!("simplex on {shape}, against the textbook's"), times, AtMost(bound));
    }
}

/// How many texts of a length lead to each state, modulo a prime. `next` takes a letter's place.
fn count_texts(states: usize, letters: u8, next: impl Fn(usize, u8) -> usize) -> Vec<u64> {
    const LENGTH: usize = 1_000;
    const PRIME: u64 = 1_000_000_007;
    let mut ways = vec![0; states];
    ways[0] = 1;
    for _ in 0..LENGTH {
        let mut longer = vec![0; states];
        for state in 0..states {
            for letter in 0..letters {
                let target = next(state, letter);
                longer[target] = (longer[target] + ways[state]) % PRIME;
            }
        }
        ways = longer;
    }
    ways
}

pub fn automaton_steps(report: &mut Report) {
    const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";
    let words = Random::with_seed(1).vec(100..=100, |it| it.string(10..=10, ALPHABET));
    for (shape, patterns) in [("a run of one letter", vec!["a".repeat(1000)]), ("100 words", words)]
    {
        let automaton = AhoCorasick::new(patterns);
        let (states, letters) = (automaton.state_count(), ALPHABET.len() as u8);
        let table = automaton.table(ALPHABET.as_bytes());
        let times = race_to_agree(
            5,
            || count_texts(states, letters, |state, letter| automaton.next(state, b'a' + letter)),
            || count_texts(states, letters, |state, letter| table[state][usize::from(letter)]),
        );
        let what = format!("a DP by AhoCorasick::next on {shape}, against its table");
        report.cost(&what, times, AtMost(2.0));
    }
    // A segment tree with an automaton in each node has to fit 200,000 of them in 256 MB.
    let (_, bytes) = heap::peak(|| AhoCorasick::new(["abc"]).next(0, b'a'));
    report.figure("an AhoCorasick of one short word", bytes as f64, "bytes", AtMost(1280.0));
}

fn by_trial_division(mut number: u64) -> Vec<u64> {
    let (mut factors, mut divisor) = (Vec::new(), 2);
    while divisor * divisor <= number {
        while number.is_multiple_of(divisor) {
            factors.push(divisor);
            number /= divisor;
        }
        divisor += 1;
    }
    factors.extend((number > 1).then_some(number));
    factors
}

/// A Fibonacci number and the next, by doubling.
fn fibonacci(index: u64) -> (Mint, Mint) {
    if index == 0 {
        return (Mint::ZERO, Mint::ONE);
    }
    let (half, next) = fibonacci(index / 2);
    let (even, odd) = (half * (next + next - half), half * half + next * next);
    if index % 2 == 1 {
        (odd, even + odd)
    } else {
        (even, odd)
    }
}

fn by_double_loop(long: &[i64], short: &[i64]) -> Vec<i64> {
    let mut product = vec![0; long.len() + short.len() - 1];
    for (shift, factor) in short.iter().enumerate() {
        product[shift..].iter_mut().zip(long).for_each(|(sum, term)| *sum += factor * term);
    }
    product
}

fn product_by_halves(factors: Range<u32>) -> BigInt {
    if factors.len() == 1 {
        return factors.start.into();
    }
    let middle = factors.start.midpoint(factors.end);
    product_by_halves(factors.start..middle) * product_by_halves(middle..factors.end)
}

/// Calls that are made for large arguments, on many small ones.
pub fn small_arguments(report: &mut Report) {
    let count_factors = |factors_of: fn(u64) -> Vec<u64>| {
        (800_000..1_000_000).map(|number| factors_of(number).len()).sum::<usize>()
    };
    let times =
        race_to_agree(5, || count_factors(prime_factors), || count_factors(by_trial_division));
    report.cost("prime_factors below a million, against trial division", times, AtMost(1.5));

    let indices = Random::with_seed(1).vec(10_000..=10_000, Random::bits);
    let term = |&index| kth_term(&[Mint::ZERO, Mint::ONE], &[Mint::ONE; 2], index);
    let times = race_to_agree(
        5,
        || indices.iter().map(term).sum::<Mint>(),
        || indices.iter().map(|&index| fibonacci(index).0).sum(),
    );
    report.cost("kth_term for Fibonacci numbers, against doubling", times, AtMost(25.0));

    let terms = Random::with_seed(1).vec(5_000..=5_000, |it| it.range(0..1000_i64));
    let sum_products = |multiply: fn(&[i64], &[i64]) -> Vec<i64>| {
        terms.windows(2).map(|short| multiply(&terms, short)[1]).sum::<i64>()
    };
    let times = race_to_agree(5, || sum_products(convolve_i64), || sum_products(by_double_loop));
    report.cost("convolve_i64 by two terms, against the double loop", times, AtMost(3.0));

    let factorial = || (1..30_000).map(BigInt::from).product();
    let times = race_to_agree(5, factorial, || product_by_halves(1..30_000));
    report.cost("a factorial by BigInt's product, against halving", times, AtMost(2.0));
}
