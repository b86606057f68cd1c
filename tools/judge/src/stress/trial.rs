//! One generated input: making it, running both solvers on it, and whose fault a failure is.

use super::shrink::Recipe;
use super::{Generator, Random, REFERENCE_ROLE};
use crate::cases::Data;
use crate::panics;
use crate::problem::Problem;
use crate::settings::Limits;
use crate::solver::Kind;
use crate::text::MB;
use crate::verdict::{Run, Verdict};
use anyhow::Result;
use std::path::PathBuf;
use std::process::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Solution(Verdict),
    Reference(Verdict),
    /// The input breaks the constraints.
    Generator,
}

pub(super) struct Trial {
    pub input: String,
    pub solution: Run,
    pub reference: Option<Run>,
    pub fault: Option<Fault>,
}

impl Trial {
    /// The reference's answer, if it gave one.
    pub fn expected(&self) -> Option<&[u8]> {
        let answered = self.reference.as_ref().filter(|run| run.verdict == Verdict::Accepted);
        answered.map(|run| &run.answer[..])
    }
}

pub(super) struct Arena {
    pub problem: Problem,
    pub generator: Generator,
    /// This test program, which serves as the reference in a child process.
    pub reference: Option<PathBuf>,
}

impl Arena {
    /// An input and its recipe, or the generator's panic.
    pub fn generate(&self, mut random: Random, size: usize) -> Result<(String, Recipe), String> {
        let input = panics::catch(|| (self.generator.generate)(&mut random, size))?;
        Ok((input, Recipe { choices: random.into_choices(), size }))
    }

    /// Runs the solution under `limits`. A reference is meant to be slow, and gets five times more.
    pub fn try_input(&self, input: String, limits: Limits) -> Result<Trial> {
        let Self { problem, .. } = self;
        let data = Data::Held(input.clone().into_bytes());
        let mut solution = problem.run(&mut Command::new(&problem.program), &data, limits, 0)?;
        let generous = Limits { time: limits.time * 5, memory: (limits.memory * 5).max(1024 * MB) };
        let is_class = problem.kind != Kind::Stdio;
        let refused = solution.verdict == Verdict::Refused;
        let reference = match &self.reference {
            Some(program) if !(refused && is_class) => Some(problem.run(
                Command::new(program).env(REFERENCE_ROLE, "1"),
                &data,
                generous,
                0,
            )?),
            _ => None,
        };
        if let Some(answered) = reference.as_ref().filter(|run| run.verdict == Verdict::Accepted) {
            problem.compare(&mut solution, &data, &answered.answer)?;
        }
        let fault = match (solution.verdict, reference.as_ref().map(|run| run.verdict)) {
            // On standard input, one solver alone refusing the text has misread it.
            (Verdict::Refused, None | Some(Verdict::Refused)) => Some(Fault::Generator),
            (_, Some(Verdict::Refused)) if is_class => Some(Fault::Generator),
            (Verdict::Accepted, None | Some(Verdict::Accepted)) => None,
            (verdict, None | Some(Verdict::Accepted)) => Some(Fault::Solution(verdict)),
            (_, Some(verdict)) => Some(Fault::Reference(verdict)),
        };
        Ok(Trial { input, solution, reference, fault })
    }
}
