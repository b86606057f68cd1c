//! For scored problems: a timer, and simulated annealing.

use crate::chance::Random;
use std::time::{Duration, Instant};

/// The clock is read once in so many steps.
const BATCH: usize = 64;

/// A span of time that starts when it is made.
#[derive(Clone, Copy, Debug)]
pub struct Timer {
    start: Instant,
    length: Duration,
}

impl Timer {
    /// A timer that runs for so many milliseconds from now.
    pub fn from_millis(milliseconds: u64) -> Self {
        Self { start: Instant::now(), length: Duration::from_millis(milliseconds) }
    }

    /// Whether its time has passed.
    pub fn is_over(&self) -> bool {
        self.start.elapsed() >= self.length
    }

    /// How much of its time has passed, from 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.start.elapsed().as_secs_f64() / self.length.as_secs_f64()).min(1.0)
    }
}

/// Makes random changes to a state until the timer is over, and gives the cheapest state that it met.
///
/// `propose` gives a change and how much it would add to the cost, and `apply` makes it. A change that
/// adds `d` is made with the chance `exp(-d / temperature)`, and the temperature falls from `hot` to
/// `cold`. To seek the highest score, give the loss of score as the cost. A change that adds infinity
/// is never made.
///
/// The clock is read once in 64 steps, so it may run that many past its time. The state is cloned each
/// time that a change leaves the cheapest so far. Costs are compared by adding up the changes in
/// floats, which is exact while they and their sums are whole and within ±9e15.
///
/// # Panics
/// Unless both temperatures are positive and finite; and if what a change would add is NaN.
///
/// ```
/// # use common::annealing::*;
/// let cost = |x: i64| (x - 7).abs() as f64;
/// let mut best = 0;
/// // Each round reheats the best state so far.
/// for _ in 0..10 {
///     best = anneal(best, Timer::from_millis(5), (2.0, 0.1), |&x, random| {
///         let next = x + random.range(-1..=1);
///         (next, cost(next) - cost(x))
///     }, |x, next| *x = next);
/// }
/// assert_eq!(best, 7);
/// ```
#[doc(alias = "simulated_annealing")]
pub fn anneal<State: Clone, Change>(
    mut state: State,
    timer: Timer,
    (hot, cold): (f64, f64),
    mut propose: impl FnMut(&State, &mut Random) -> (Change, f64),
    mut apply: impl FnMut(&mut State, Change),
) -> State {
    assert!(hot > 0.0 && cold > 0.0, "the temperatures must be positive");
    assert!(hot.is_finite() && cold.is_finite(), "the temperatures must be finite");
    // The best state is copied only on leaving it, and is `None` while it is the present one.
    let (mut random, mut best, mut above_best) = (Random::new(), None, 0.0);
    while !timer.is_over() {
        let progress = timer.progress();
        let temperature = hot.powf(1.0 - progress) * cold.powf(progress);
        for _ in 0..BATCH {
            let (change, rise) = propose(&state, &mut random);
            assert!(!rise.is_nan(), "a change adds NaN to the cost");
            if rise <= 0.0 || random.float() < (-rise / temperature).exp() {
                above_best = (above_best + rise).max(0.0);
                if above_best == 0.0 {
                    best = None;
                } else if best.is_none() {
                    best = Some(state.clone());
                }
                apply(&mut state, change);
            }
        }
    }
    best.unwrap_or(state)
}
