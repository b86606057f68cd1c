//! Minima that only just fit, among candidates that do not.

use crate::support::{for_sizes, panic_of};
use common::chance::Random;
use common::minima::*;
use common::ranges::PrefixSums;
use itertools::{iproduct, Itertools};
use std::cell::Cell;
use std::time::{Duration, Instant};

const EXTREMES: [i64; 9] = [i64::MIN, i64::MIN + 1, -2, -1, 0, 1, 2, i64::MAX - 1, i64::MAX];

/// An `i64` of any length.
fn any_long(random: &mut Random) -> i64 {
    if random.bool() {
        return random.pick(&EXTREMES);
    }
    random.bits() as i64 >> random.range(0..64)
}

#[track_caller]
fn check(found: impl FnOnce() -> i64, expected: i128) {
    match i64::try_from(expected) {
        Ok(expected) => assert_eq!(found(), expected),
        Err(_) => assert!(panic_of(found).contains("overflows")),
    }
}

#[test]
fn an_envelope_is_exact_for_any_i64() {
    for_sizes(1..12, |random, count| {
        let lines = (0..count).map(|_| (any_long(random), any_long(random))).collect_vec();
        let mut envelope = LowerEnvelope::new();
        lines.iter().for_each(|&(slope, intercept)| envelope.add_line(slope, intercept));
        for x in EXTREMES.into_iter().chain((0..9).map(|_| any_long(random))) {
            let values = lines.iter().map(|line| line.0 as i128 * x as i128 + line.1 as i128);
            check(|| envelope.minimum_at(x).unwrap(), values.min().unwrap());
        }
    });
}

#[test]
fn an_envelope_may_keep_every_line_and_then_lose_them_all() {
    const COUNT: i64 = 20_000;
    let mut envelope = LowerEnvelope::new();
    for point in Random::with_seed(1).permutation(0..COUNT) {
        envelope.add_line(-2 * point, point * point);
    }
    assert!((0..COUNT).all(|x| envelope.minimum_at(x) == Some(-x * x)));
    envelope.add_line(-COUNT, -COUNT * COUNT);
    assert!((0..COUNT).all(|x| envelope.minimum_at(x) == Some(-COUNT * (x + COUNT))));
}

#[test]
fn a_min_plus_convolution_is_exact_or_names_the_cause() {
    for_sizes(0..40, |random, _| {
        let [one, other] =
            [0; 2].map(|_| (0..random.range(1..5)).map(|_| any_long(random)).collect_vec());
        let mut least = vec![i128::MAX; one.len() + other.len() - 1];
        for (i, j) in iproduct!(0..one.len(), 0..other.len()) {
            least[i + j] = least[i + j].min(one[i] as i128 + other[j] as i128);
        }
        let found = || min_plus_convolution(&one, &other);
        match least.into_iter().map(i64::try_from).collect::<Result<Vec<_>, _>>() {
            Ok(least) => assert_eq!(found(), least),
            Err(_) => assert!(panic_of(found).contains("overflows")),
        }
    });
}

#[test]
fn a_slope_trick_is_exact_wherever_its_corners_go() {
    for_sizes(1..6, |random, count| {
        let (mut function, mut points) = (SlopeTrick::new(), Vec::new());
        for _ in 0..count {
            let (point, step) = (any_long(random), any_long(random));
            function.add_distance(point);
            function.allow_move(step..=step);
            points.push(point as i128);
            points.iter_mut().for_each(|point| *point += step as i128);
        }
        function.add_constant(i64::MIN);
        let at =
            |x: i128| points.iter().fold(i64::MIN as i128, |sum, point| sum + (x - point).abs());
        check(|| function.minimum(), points.iter().map(|&point| at(point)).min().unwrap());
        for x in EXTREMES {
            check(|| function.value_at(x), at(x.into()));
        }
    });
    let mut function = SlopeTrick::new();
    function.add_distance(i64::MIN);
    assert_eq!(function.lowest_points(), (Some(i64::MIN), Some(i64::MIN)));
    function.allow_move(-1..=0);
    assert!(panic_of(|| function.lowest_points()).contains("overflows"));
    assert_eq!(panic_of(|| function.allow_move(3..3)), "the range of steps is empty");
}

#[test]
fn splits_are_exact_or_name_the_cause() {
    // Eight equal items are each in three splits.
    assert_eq!(cheapest_splits(8, |range| 10 * range.len() as u8).total(..), 240);
    let too_dear = cheapest_splits(8, |range| 11 * range.len() as u8);
    assert!(too_dear.total(..4) == 88 && panic_of(|| too_dear.total(..)).contains("overflow"));
    assert!(panic_of(|| cheapest_splits(4, |_| -50_i8)).contains("overflow"));
    assert_eq!(cheapest_splits(8, |range| 1e-300 * range.len() as f64).cut(..), Some(4));
    assert!(panic_of(|| cheapest_splits(2, |_| f64::NAN)).contains("not a number"));
}

#[test]
fn splits_take_quadratic_time_with_the_conditions() {
    thread_local!(static SUMS: Cell<usize> = const { Cell::new(0) });
    #[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
    struct Counted(u64);
    impl std::ops::Add for Counted {
        type Output = Self;
        fn add(self, other: Self) -> Self {
            SUMS.set(SUMS.get().wrapping_add(1));
            Self(self.0 + other.0)
        }
    }
    const LENGTH: usize = 200;
    for most in [0, 1000] {
        let weights = Random::with_seed(most).vec(LENGTH..=LENGTH, |random| random.range(0..=most));
        cheapest_splits(LENGTH, |range| Counted(weights[range].iter().sum()));
        assert!(SUMS.take() <= 4 * LENGTH * LENGTH);
    }
}

#[test]
fn rounding_does_not_make_splits_try_every_cut() {
    const LENGTH: usize = 600;
    let weights = Random::with_seed(1).vec(LENGTH..=LENGTH, |random| random.float_in(0.0..1.0));
    let sums = PrefixSums::new(weights);
    let time = |sign: f64| -> Duration {
        let start = Instant::now();
        std::hint::black_box(cheapest_splits(LENGTH, |range| sign * sums.sum(range)));
        start.elapsed()
    };
    // Negated sums break the conditions, and take about a hundred times as many steps.
    assert!(3 * [1.0; 3].map(time).into_iter().min().unwrap() < time(-1.0));
}

#[test]
fn splits_check_their_conditions_without_overflow() {
    // The costs of the whole and of its middle add up to 300.
    let cost = |range: std::ops::Range<usize>| match (range.start, range.end) {
        (0, 4) => 200_u8,
        (0, 2) | (2, 4) => 0,
        _ => 100,
    };
    assert_eq!(cheapest_splits(4, cost).total(..), 200);
}

#[test]
fn a_min_plus_convolution_takes_items_that_stand_for_never() {
    const NEVER: i64 = i64::MAX / 2;
    let sums = min_plus_convolution(&[0, NEVER, 5], &[1, NEVER, 2]);
    assert_eq!(sums, [1, NEVER, 2, NEVER + 2, 7]);
}

#[test]
fn row_minima_that_move_left_are_noticed() {
    let message = panic_of(|| row_minima(9, 9, |row, column| (row + column).abs_diff(8)));
    assert!(message.starts_with("the rows' minima move left"), "{message}");
}
