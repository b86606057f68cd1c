//! Shrinks a failing trial by running real programs, within a budget.

use super::generator::Failure;
use super::shrink::{shrink, Recipe, Subject};
use super::trial::{Entry, Fault, Fuzzer, Trial};
use super::Random;
use crate::verdict::Verdict;
use anyhow::Result;
use std::collections::HashMap;
use std::time::{Duration, Instant};
use workspace::settings::Limits;

/// The budget is counted in tries, so that a seed gives the same result on any machine.
const BUDGET: usize = 20_000;
/// The cost of a try that runs into a limit, which takes far longer than any other.
const LIMIT_COST: usize = 250;
/// Only slow programs get this far before the budget is spent.
const DEADLINE: Duration = Duration::from_secs(60);
/// The results of inputs up to this long are kept, as shrinking often tries one again.
const LONGEST_REMEMBERED: usize = 4096;

struct Tries<'a> {
    fuzzer: &'a Fuzzer,
    fault: Option<Fault>,
    entry: Entry,
    limits: Limits,
    input: String,
    known: HashMap<String, bool>,
    budget: usize,
    start: Instant,
    best: Option<Trial>,
}

impl Subject for Tries<'_> {
    fn replay(&mut self, Recipe { choices, size }: Recipe) -> Option<Recipe> {
        let generated = self.fuzzer.generate(Random::replay(choices), size);
        if matches!(generated, Err(Failure::Hang(_))) {
            self.budget = 0;
        }
        let (input, recipe) = generated.ok()?;
        self.input = input;
        Some(recipe)
    }

    fn still_fails(&mut self) -> bool {
        if let Some(&known) = self.known.get(&self.input) {
            return known;
        }
        let trial = self.fuzzer.try_input(self.input.clone(), self.entry, self.limits).ok();
        let was_slow = trial.as_ref().is_some_and(|trial| hits_a_limit(trial.fault));
        self.budget = self.budget.saturating_sub(if was_slow { LIMIT_COST } else { 1 });
        let same = trial.filter(|trial| trial.fault == self.fault);
        let fails = same.is_some();
        if fails {
            self.best = same;
        }
        if self.input.len() < LONGEST_REMEMBERED {
            self.known.insert(self.input.clone(), fails);
        }
        fails
    }

    fn is_exhausted(&self) -> bool {
        self.budget == 0 || self.start.elapsed() > DEADLINE
    }
}

fn hits_a_limit(fault: Option<Fault>) -> bool {
    use Verdict::{IdlenessLimit, MemoryLimit, OutputLimit, TimeLimit};
    matches!(fault, Some(Fault::Solution(v) | Fault::Reference(v)) if [TimeLimit, IdlenessLimit, MemoryLimit, OutputLimit].contains(&v))
}

/// The smallest trial found with the same fault, and whether the search ran to its end.
pub(super) fn minimise(fuzzer: &Fuzzer, first: Trial, recipe: Recipe) -> Result<(Trial, bool)> {
    let (limits, start) = (fuzzer.problem.limits, Instant::now());
    let search = |limits| {
        let (known, input) = (HashMap::new(), String::new());
        let mut tries = Tries {
            fuzzer,
            fault: first.fault,
            entry: first.entry,
            limits,
            input,
            known,
            budget: BUDGET,
            start,
            best: None,
        };
        shrink(recipe.clone(), &mut tries);
        (!tries.is_exhausted(), tries.best)
    };
    let timed_out =
        [Fault::Solution, Fault::Reference].map(|whose| Some(whose(Verdict::TimeLimit)));
    if timed_out.contains(&first.fault) {
        // An endless loop shows in a tenth of the limit. Code that is merely slow fails the check
        // at the full limit, and is shrunk again below.
        if let (ended, Some(best)) = search(Limits { time: limits.time / 10, ..limits }) {
            let confirmed = fuzzer.try_input(best.input, first.entry, limits)?;
            if confirmed.fault == first.fault {
                return Ok((confirmed, ended));
            }
        }
    }
    let (ended, best) = search(limits);
    Ok((best.unwrap_or(first), ended))
}
