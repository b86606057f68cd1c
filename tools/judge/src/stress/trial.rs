//! One generated input: making it, running both solvers on it, and whose fault a failure is.

use super::generator::{Failure, Generator};
use super::shrink::Recipe;
use super::Random;
use crate::cases::{Data, Expected};
use crate::problem::Problem;
use crate::running::{Program, MAX_OUTPUT};
use crate::verdict::{Run, Verdict};
use anyhow::Result;
use workspace::settings::Limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Solution(Verdict),
    Reference(Verdict),
    /// The input breaks the constraints.
    Generator,
    /// The checker or the interactor failed.
    Referee,
}

/// Which of the solution's two entries is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    Main,
    /// The function that `tests/cases.rs` names.
    Named,
}

pub(super) struct Trial {
    pub input: String,
    pub entry: Entry,
    pub solution: Run,
    pub reference: Option<Run>,
    pub expected: Expected,
    pub fault: Option<Fault>,
}

pub(super) struct Fuzzer {
    pub problem: Problem,
    pub generator: Generator,
    pub reference: Option<Program>,
    /// While the reference has met nothing but a `todo!()`, the first input on which it did. It then
    /// counts as not written, but is still asked, as it may answer another input.
    pub unanswered: Option<String>,
}

impl Fuzzer {
    pub fn generate(&self, random: Random, size: usize) -> Result<(String, Recipe), Failure> {
        self.generator.generate(random, size, self.problem.limits.for_helpers().time)
    }

    /// Runs the solution under `limits`. A reference is meant to be slow, and gets more.
    pub fn try_input(&self, input: String, entry: Entry, limits: Limits) -> Result<Trial> {
        let (problem, data) = (&self.problem, Data::Held(input.clone().into_bytes()));
        let run_reference =
            |program| problem.runner.run(program, &data, limits.generous(), MAX_OUTPUT);
        let mut reference = self.reference.as_ref().map(run_reference).transpose()?;
        if let (Some(unanswered), Some(program)) = (&self.unanswered, &self.reference) {
            reference.take_if(|run| run.verdict == Verdict::Unsolved);
            if reference.is_some() {
                return self.reference_is_unfinished(program, unanswered, entry);
            }
        }
        let expected = match &reference {
            Some(run) if run.verdict == Verdict::Accepted => {
                Expected::Answer(Data::Held(run.answer.clone()))
            }
            None if problem.needs_no_answer() => Expected::ByReferee,
            _ => Expected::Unchecked,
        };
        let attempt = |program| problem.attempt(program, &data, &expected, limits);
        let solution = match problem.named.as_ref().filter(|_| entry == Entry::Named) {
            None => attempt(&problem.solution)?,
            Some(named) => {
                let mut run = attempt(&named.program)?;
                if run.verdict.is_failure() {
                    // Where both fail, `main.rs` may know better why: it may refuse the input.
                    let main = attempt(&problem.solution)?;
                    named.blame(&mut run);
                    run = if main.verdict.is_failure() { main } else { run };
                }
                run
            }
        };
        let fault = self.fault(solution.verdict, reference.as_ref().map(|run| run.verdict));
        Ok(Trial { input, entry, solution, reference, expected, fault })
    }

    /// Whether there is a reference that has given an answer.
    pub fn has_reference(&self) -> bool {
        self.reference.is_some() && self.unanswered.is_none()
    }

    fn reference_is_unfinished(
        &self,
        program: &Program,
        input: &str,
        entry: Entry,
    ) -> Result<Trial> {
        let (data, limits) = (Data::Held(input.into()), self.problem.limits.generous());
        Ok(Trial {
            input: input.to_string(),
            entry,
            solution: Run::default(),
            reference: Some(self.problem.runner.run(program, &data, limits, MAX_OUTPUT)?),
            expected: Expected::Unchecked,
            fault: Some(Fault::Reference(Verdict::Unsolved)),
        })
    }

    fn fault(&self, solution: Verdict, reference: Option<Verdict>) -> Option<Fault> {
        let refusals = [solution == Verdict::Refused, reference == Some(Verdict::Refused)];
        let is_outside_constraints = match (self.problem.runner.kind.signature(), reference) {
            // What an interactive solution reads is not the generator's.
            _ if self.problem.interactor.is_some() => refusals[1],
            (Some(_), _) | (None, None) => refusals.contains(&true),
            // On standard input, one solver alone refusing the text has misread it.
            (None, Some(_)) => refusals == [true, true],
        };
        if is_outside_constraints {
            return Some(Fault::Generator);
        }
        match (solution, reference) {
            (_, Some(verdict)) if verdict.is_failure() => Some(Fault::Reference(verdict)),
            (Verdict::JudgeError, _) => Some(Fault::Referee),
            _ => solution.is_failure().then_some(Fault::Solution(solution)),
        }
    }
}
