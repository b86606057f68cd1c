use common::chance::*;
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

#[test]
fn annealing_gives_the_cheapest_state_that_it_met() {
    use common::annealing::{anneal, Timer};
    let (cost, mut least) = (|x: i64| (x * 37).rem_euclid(101) + x.abs(), i64::MAX);
    let propose = |&x: &i64, random: &mut Random| {
        let next = x + random.range(-3..=3);
        (next, (cost(next) - cost(x)) as f64)
    };
    let best = anneal(8, Timer::from_millis(20), (500.0, 400.0), propose, |x, next| {
        (*x, least) = (next, cost(next).min(least));
    });
    assert_eq!(cost(best), least.min(cost(8)));
    assert!(Timer::from_millis(0).is_over() && Timer::from_millis(0).progress() == 1.0);
}
