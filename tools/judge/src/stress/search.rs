//! Tries inputs of growing size until one fails.

use super::shrink::Recipe;
use super::trial::{Entry, Fuzzer, Trial};
use super::Random;
use crate::parallel;
use anyhow::{anyhow, Result};
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, IsTerminal};
use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

const DEFAULT_TIME: Duration = Duration::from_secs(10);
pub(super) const DEFAULT_SIZE: usize = 100;
const PROGRESS_EVERY: Duration = Duration::from_millis(100);

pub(super) struct Plan {
    pub seed: u64,
    /// `None` is about ten seconds' worth.
    pub runs: Option<usize>,
    pub largest: Option<usize>,
}

impl Plan {
    /// The source and size of a run, which depend on nothing but the plan and the run's number.
    ///
    /// Sizes climb from 1 to the largest in 200 runs, and start again. Past 100 they climb by
    /// factors, so that small inputs still come first.
    fn draw(&self, run: usize) -> (Random, usize) {
        let (step, largest) = (run / 2 % DEFAULT_SIZE + 1, self.largest.unwrap_or(DEFAULT_SIZE));
        let by_factors = (largest as f64).powf(step as f64 / DEFAULT_SIZE as f64).round() as usize;
        let size = if largest <= DEFAULT_SIZE { step.min(largest) } else { step.max(by_factors) };
        let stream = fastrand::Rng::with_seed(self.seed).u64(..);
        (Random::new(fastrand::Rng::with_seed(stream.wrapping_add(run as u64)).u64(..)), size)
    }
}

#[derive(Default)]
pub(super) struct Search {
    pub runs: usize,
    pub elapsed: Duration,
    pub distinct: HashSet<u64>,
    pub slowest: Option<Trial>,
    pub failure: Option<(Trial, Recipe)>,
}

impl Search {
    pub fn progress(&self) -> String {
        let rate = self.runs as f64 / self.elapsed.as_secs_f64();
        let slowest =
            self.slowest.as_ref().map_or(0, |trial| trial.solution.usage.time.as_millis());
        format!("{} runs, {rate:.0} a second, slowest {slowest} ms", self.runs)
    }
}

pub(super) fn search(fuzzer: &Fuzzer, plan: &Plan) -> Result<Search> {
    let (start, mut search) = (Instant::now(), Search::default());
    let (on_terminal, mut shown_at) =
        (io::stdout().is_terminal() && io::stderr().is_terminal(), Duration::ZERO);
    let attempt = |run| {
        let (random, size) = plan.draw(run);
        let (input, recipe) = fuzzer
            .generate(random, size)
            .map_err(|failure| anyhow!("the generator's fault: at size {size} it {failure}"))?;
        // Where the tests name another function than `main.rs` calls, the two take turns.
        let entry = if run % 2 == 1 { Entry::Named } else { Entry::Main };
        anyhow::Ok((fuzzer.try_input(input, entry, fuzzer.problem.limits)?, recipe))
    };
    let runs = plan.runs.unwrap_or(usize::MAX);
    let end = parallel::in_order(runs, parallel::cores(), attempt, |run, attempt| {
        (search.runs, search.elapsed) = (run + 1, start.elapsed());
        let (trial, recipe) = match attempt {
            Ok(attempt) => attempt,
            Err(error) => return Break(Err(error)),
        };
        if trial.fault.is_some() {
            search.failure = Some((trial, recipe));
            return Break(Ok(()));
        }
        let mut hasher = DefaultHasher::new();
        trial.input.hash(&mut hasher);
        search.distinct.insert(hasher.finish());
        let time = |trial: &Trial| trial.solution.usage.time;
        if search.slowest.as_ref().is_none_or(|slowest| time(slowest) < time(&trial)) {
            search.slowest = Some(trial);
        }
        if on_terminal && search.elapsed > shown_at + PROGRESS_EVERY {
            shown_at = search.elapsed;
            eprint!("\r\x1b[K{}", search.progress());
        }
        match plan.runs {
            None if search.elapsed > DEFAULT_TIME => Break(Ok(())),
            _ => Continue(()),
        }
    });
    if on_terminal {
        eprint!("\r\x1b[K");
    }
    end.break_value().unwrap_or(Ok(())).map(|()| search)
}
