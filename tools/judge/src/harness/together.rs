//! Runs all of a class's cases in one process, as a judge with a driver does. There, what one case
//! leaves in a `static` is met by the next.

use crate::cases::{Case, Data};
use crate::kind::{Kind, MARK};
use crate::problem::Problem;
use crate::report::{self, section};
use crate::running::MAX_OUTPUT;
use crate::verdict::Run;
use anyhow::Result;
use std::mem;
use workspace::settings::Limits;

/// What went wrong first, if anything did. The cases run forwards and then backwards, so that each comes
/// after every other, and after itself.
///
/// The program reads one input after another, and prints each answer between two marks, but the last
/// with no mark after it.
pub(super) fn first_failure(mut problem: Problem, cases: &[Case]) -> Result<Option<String>> {
    let turns = Vec::from_iter(cases.iter().chain(cases.iter().rev()));
    let (mut inputs, mut output_limit) = (Vec::new(), MAX_OUTPUT);
    for case in &turns {
        inputs.extend_from_slice(&case.input.bytes()?);
        output_limit += case.expected.answer().map(Data::size).transpose()?.unwrap_or(0);
    }
    let time = problem.limits.time * u32::try_from(turns.len())?;
    let limits = Limits { time, has_usual_stack: true, ..problem.limits };

    // A class's run would keep only the last answer.
    let class = mem::replace(&mut problem.runner.kind, Kind::Stdio);
    problem.runner.is_submission = true;
    let whole = problem.runner.run(&problem.solution, &Data::Held(inputs), limits, output_limit)?;
    problem.runner.kind = class;
    let kind = &problem.runner.kind;
    if whole.verdict.is_failure() {
        let whole = Run { stray: String::new(), ..whole };
        return Ok(Some(format!("{}{}", whole.verdict, report::failure(kind, &whole))));
    }

    let printed = String::from_utf8_lossy(&whole.answer);
    let mut answers = printed.split(MARK).skip(1).step_by(2);
    let mut previous = "nothing";
    for case in turns {
        let Some(answer) = answers.next() else {
            return Ok(Some(format!(
                "{}, run after {previous}: it exited without returning",
                case.name
            )));
        };
        let mut run = Run { answer: answer.trim_end().into(), ..Run::default() };
        let Case { name, input, expected, package_rules, .. } = case;
        problem.validator.validate(&problem.runner, &mut run, input, expected, package_rules)?;
        if run.verdict.is_failure() {
            let details =
                section("input", &report::input(kind, input)) + &report::failure(kind, &run);
            return Ok(Some(format!("{name}, run after {previous}: {}{details}", run.verdict)));
        }
        previous = name;
    }
    Ok(None)
}
