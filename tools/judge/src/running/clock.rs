//! A run that is over the limit by the clock, but not by the time that it was given a core for.
//!
//! That happens on a busy machine. A solution that does a fixed amount of work would be quicker on
//! the judge, but one that watches the clock, as annealing does, would not.

use crate::verdict::{Ruling, Run, Verdict};
use std::time::Duration;
use workspace::settings::Limits;

/// A run that was given less than this says too little about the solution.
const MIN_WORK: Duration = Duration::from_millis(40);
/// The second run is paused once it has done this part of the first one's work.
const PAUSE_AFTER_ONE_IN: u32 = 5;
/// A solution that then does less than this part of that work has gone by the clock.
const CLOCK_BOUND_SHARE: f64 = 0.6;

/// A pause in a run.
#[derive(Clone, Copy)]
pub(crate) struct Pause {
    /// How much of a core's time the program has before it.
    pub after: Duration,
    /// When it ends, from the program's start.
    pub until: Duration,
}

pub(super) fn is_in_doubt(run: &Run, limits: Limits) -> bool {
    run.verdict == Verdict::Accepted && run.usage.clock > limits.time
}

/// A pause that lasts as long as this run did. Only a solution that watches the clock notices it.
pub(super) fn telling_pause(run: &Run) -> Option<Pause> {
    let pause = Pause { after: run.usage.time / PAUSE_AFTER_ONE_IN, until: run.usage.clock };
    (run.usage.time >= MIN_WORK).then_some(pause)
}

/// Rules on a run that is in doubt, given a second run with the [`telling_pause`], if any.
pub(super) fn settle(run: &mut Run, paused: Option<&Run>, limits: Limits) {
    let [clock, time, limit] =
        [run.usage.clock, run.usage.time, limits.time].map(|span| span.as_millis());
    let stops_early = |paused: &Run| {
        paused.verdict == Verdict::Accepted
            && paused.usage.time < run.usage.time.mul_f64(CLOCK_BOUND_SHARE)
    };
    if paused.is_some_and(stops_early) {
        let cause = format!("over {limit} ms: it stops by the clock, which took {clock} ms");
        run.usage.time = run.usage.clock;
        run.rule(Ruling::new(Verdict::TimeLimit, cause));
    } else {
        run.warnings.push(format!(
            "its time is in doubt, as the machine is busy: it had a core for {time} ms, but took \
             {clock} ms by the clock, and the limit is {limit} ms"
        ));
    }
}
