use common::annealing::{anneal, Timer};
use common::chance::*;
use common::hashing::*;
use itertools::Itertools;
use std::hash::{BuildHasher, Hash};

#[test]
fn draws_and_shuffles_are_even() {
    let mut random = Random::with_seed(1);
    let shuffled = |_| {
        let mut cards = [0, 1, 2];
        random.shuffle(&mut cards);
        (cards, random.range(-1..2), random.float() < 0.5)
    };
    let counts = (0..36_000).map(shuffled).counts();
    assert!(
        counts.len() == 36 && counts.values().all(|count| (850..1150).contains(count)),
        "{counts:?}"
    );
    assert_eq!(random.range(u64::MAX - 1..u64::MAX), u64::MAX - 1);
}

/// The seeds are the system's, so the bound is one that a fair hash passes but once in 1e20 runs.
#[test]
fn regular_keys_spread_over_the_buckets() {
    fn check<K: Hash>(key: impl Fn(u64) -> K) {
        let state = FastState::default();
        let fullest =
            (0..4096).counts_by(|index| state.hash_one(key(index)) % 4096).into_values().max();
        assert!(fullest < Some(32));
    }
    for stride in [1, 1 << 12, 1 << 32, 1 << 52, 107_897, 0x0123_4567_89AB] {
        check(|index| index * stride);
        check(|index| (index / 64 * stride, index % 64 * stride));
        check(|index| (index * stride).to_string());
    }
    check(|index| "\0".repeat(index as usize));
    assert_ne!(FastState::default().hash_one(1), FastState::default().hash_one(1));
}

/// Gives a run more and more time until it has made enough steps, however busy the machine is.
fn with_enough_time<T>(mut run: impl FnMut(Timer) -> Option<T>) -> T {
    let mut timers = (2..14).map(|doublings| Timer::from_millis(1 << doublings));
    timers.find_map(&mut run).expect("it should make steps")
}

/// The start is in a dip that a hill climber never leaves, and the walk spends most of its time away
/// from the cheapest state. The draws are the system's: a fair run crosses in some tens of steps.
#[test]
fn annealing_climbs_out_of_a_dip_and_gives_the_cheapest_state_that_it_met() {
    const COSTS: [f64; 12] = [1.0, 3.0, 5.0, 2.0, 0.0, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5];
    for _ in 0..5 {
        let best = with_enough_time(|timer| {
            let mut steps = 0;
            let propose = |&x: &usize, random: &mut Random| {
                steps += 1;
                let next = random.range(x.saturating_sub(1)..COSTS.len().min(x + 2));
                (next, COSTS[next] - COSTS[x])
            };
            let best = anneal(0, timer, (10.0, 8.0), propose, |x, next| *x = next);
            (steps >= 20_000).then_some(best)
        });
        assert_eq!(best, 4);
    }
    assert!(Timer::from_millis(0).is_over() && Timer::from_millis(0).progress() == 1.0);
}

/// The bound is over ten standard deviations.
#[test]
fn annealing_makes_a_rise_with_the_stated_chance() {
    let share = with_enough_time(|timer| {
        let (mut proposed, mut made) = (0, 0);
        let propose = |_: &(), _: &mut Random| {
            proposed += 1;
            ((), 3.0 * std::f64::consts::LN_2)
        };
        anneal((), timer, (1.5, 1.5), propose, |_, ()| made += 1);
        (proposed >= 50_000).then(|| f64::from(made) / f64::from(proposed))
    });
    assert!((share - 0.25).abs() < 0.02, "{share}");
}

/// The ratio of the temperatures is too small for a float. A rise of 1e-100 is certain for the first
/// 0.6 of the time, and impossible after 0.7.
#[test]
fn annealing_cools_from_hot_to_cold() {
    const STEPS_BETWEEN_READINGS: usize = 64;
    with_enough_time(|timer| {
        let (mut proposed, mut made) = (Vec::new(), Vec::new());
        let propose = |_: &(), _: &mut Random| {
            proposed.push(timer.progress());
            (proposed.len(), 1e-100)
        };
        anneal((), timer, (1e300, 1e-300), propose, |_, step| made.push(step));
        let while_hot = proposed.partition_point(|&progress| progress < 0.6);
        let until_cold = proposed.partition_point(|&progress| progress < 0.7);
        assert!(made.iter().copied().take(while_hot).eq(1..=while_hot));
        assert!(made.iter().all(|&step| step <= until_cold + STEPS_BETWEEN_READINGS));
        (while_hot > 0 && proposed.len() > until_cold + 2 * STEPS_BETWEEN_READINGS).then_some(())
    });
}
