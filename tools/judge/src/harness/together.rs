//! Runs all of a class's cases in one process, as a judge with a driver does. There, what one case
//! leaves in a `static` is met by the next.

use crate::cases::{Case, Data};
use crate::problem::Problem;
use crate::report::{self, section};
use crate::running::MAX_OUTPUT;
use crate::verdict::Run;
use anyhow::{anyhow, Context, Result};
use text::literal::Reader;
use workspace::settings::Limits;

/// What went wrong first, if anything did. The cases run forwards and then backwards, so that each comes
/// after every other, and after itself.
///
/// The program reads one input after another, and at the end prints all their answers.
pub(super) fn first_failure(mut problem: Problem, cases: &[Case]) -> Result<Option<String>> {
    let turns = Vec::from_iter(cases.iter().chain(cases.iter().rev()));
    let (mut inputs, mut output_limit) = (Vec::new(), MAX_OUTPUT);
    for case in &turns {
        inputs.extend_from_slice(&case.input.bytes()?);
        output_limit += case.expected.answer().map(Data::size).transpose()?.unwrap_or(0);
    }
    let time = problem.limits.time * u32::try_from(turns.len())?;
    let limits = Limits { time, has_usual_stack: true, ..problem.limits };

    problem.runner.is_submission = true;
    let whole = problem.runner.run(&problem.solution, &Data::Held(inputs), limits, output_limit)?;
    let kind = &problem.runner.kind;
    if whole.verdict.is_failure() {
        return Ok(Some(format!("{}{}", whole.verdict, report::failure(kind, &whole))));
    }

    let returns = &kind.signature().context("only a class has a driver")?.returns;
    let printed = String::from_utf8_lossy(&whole.answer);
    let (mut answers, mut previous) = (Reader::new(&printed), "nothing");
    for case in turns {
        let answer = answers
            .value(returns)
            .map_err(|fault| anyhow!("the driver's answers: {}", fault.cause))?;
        let mut run = Run { answer: answer.to_string().into(), ..Run::default() };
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
