//! Equations, annealing and random draws, with floats that are huge, tiny or NaN.

use crate::support::panic_of;
use common::annealing::{anneal, Timer};
use common::chance::Random;
use common::matrices::Matrix;

#[test]
fn equations_are_solved_at_any_scale_that_epsilon_follows() {
    for scale in [1e-200, 1e-12, 1.0, 1e15, 1e200] {
        let matrix = Matrix::from([[0.1, 0.2], [0.3, -0.1], [0.4, 0.1]]).scaled(scale);
        let solve =
            |last: f64| matrix.solve_within(&[0.8, 0.3, last].map(|it| it * scale), 1e-9 * scale);
        let solution = solve(1.1).unwrap();
        assert!((solution[0] - 2.0).abs() < 1e-12 && (solution[1] - 3.0).abs() < 1e-12);
        assert_eq!(solve(1.100_001), None);
    }
}

#[test]
fn equations_refuse_what_is_not_finite() {
    let refusal = |entry: f64, target: f64, epsilon: f64| {
        panic_of(|| Matrix::from([[entry]]).solve_within(&[target], epsilon))
    };
    for bad in [f64::NAN, f64::NEG_INFINITY] {
        assert_eq!(refusal(bad, 1.0, 1e-9), "an entry or target is NaN or infinite");
        assert_eq!(refusal(1.0, bad, 1e-9), "an entry or target is NaN or infinite");
        assert_eq!(refusal(1.0, 1.0, bad), "epsilon is negative or NaN");
    }
    assert_eq!(refusal(1e-200, 1e200, 0.0), "the solution overflows a float");
    let huge = Matrix::from([[1e308, 1e308], [1e308, -1e308]]);
    assert_eq!(
        panic_of(|| huge.solve_within(&[1e308, 0.0], 1.0)),
        "the elimination overflows a float"
    );
}

#[test]
fn annealing_refuses_nan() {
    let refusal = |temperatures, rise: f64| {
        let timer = Timer::from_millis(60_000);
        panic_of(|| anneal((), timer, temperatures, |_, _| ((), rise), |_, ()| ()))
    };
    assert_eq!(refusal((2.0, 1.0), f64::NAN), "a change adds NaN to the cost");
    assert_eq!(refusal((f64::NAN, 1.0), 1.0), "the temperatures must be positive");
    assert_eq!(refusal((f64::INFINITY, 1.0), 1.0), "the temperatures must be finite");
    let forbidden = |_: &i32, _: &mut Random| ((), f64::INFINITY);
    anneal(0, Timer::from_millis(1), (1e300, 1.0), forbidden, |_, ()| panic!("it is forbidden"));
}

#[test]
fn a_float_is_in_its_range_however_wide_or_narrow() {
    let mut random = Random::with_seed(1);
    let mut quarters = [0; 4];
    for _ in 0..4000 {
        let share = random.float_in(f64::MIN..=f64::MAX) / f64::MAX;
        quarters[(2.0 * share + 2.0) as usize] += 1;
        assert_eq!(random.float_in(1.0..1.0 + f64::EPSILON), 1.0);
        assert_eq!(random.float_in(5e-324..=5e-324), 5e-324);
    }
    assert!(quarters.iter().all(|count| (850..1150).contains(count)), "{quarters:?}");
}

#[test]
fn a_range_with_nothing_to_draw_is_refused() {
    let mut random = Random::with_seed(1);
    let (low, high) = (2.0, 1.0);
    assert!(panic_of(|| random.float_in(low..high)).contains("runs backward"));
    assert_eq!(random.float_in(low..low), low);
    for (low, high) in [(f64::NAN, 1.0), (0.0, f64::NAN), (0.0, f64::INFINITY)] {
        assert!(panic_of(|| random.float_in(low..=high)).contains("NaN or infinite"));
    }
}

#[test]
fn wide_integers_are_drawn_within_i128() {
    let (mut random, top) = (Random::with_seed(1), i128::MAX as u128);
    assert_eq!(random.range(top..=top), top);
    assert_eq!(random.range(i128::MIN..i128::MIN + 1), i128::MIN);
    assert!(panic_of(|| random.range(u128::MAX - 5..u128::MAX)).contains("beyond i128"));
    assert!(panic_of(|| random.range(i128::MIN..=i128::MAX)).contains("wider than 64 bits"));
}
