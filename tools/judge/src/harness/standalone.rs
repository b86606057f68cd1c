//! Judging for a program that is no problem crate, such as one of the library's examples.

use super::judging::Judging;
use super::libtest::Status;
use crate::cases::Needs;
use crate::functions::{play_checker, Checker, Role};
use crate::job::Outcome;
use crate::kind::Kind;
use crate::problem::Problem;
use crate::running::{Program, Referee, Runner, Seat, Site};
use crate::validate::Validator;
use anyhow::Result;
use std::path::Path;
use std::process::ExitCode;
use workspace::cli;
use workspace::display::say;
use workspace::settings::Limits;

/// Judges a program on standard input, and shows its failures and a closing line.
///
/// To check an answer, the calling program is started again in the same environment, and must then
/// come here with the same checker.
pub fn judge_program(
    program: &Path,
    cases: &Path,
    limits: Limits,
    checker: Option<Checker>,
) -> ExitCode {
    match (Role::received(), &checker) {
        (Some(Role::Checker), Some(checker)) => cli::exit_code(play_checker(checker, &Kind::Stdio)),
        _ => cli::exit_code(judge(program, cases, limits, checker.is_some())),
    }
}

fn judge(program: &Path, cases: &Path, limits: Limits, has_checker: bool) -> Result<ExitCode> {
    let checker = has_checker.then(|| Referee::own(Seat::Checker)).transpose()?;
    let site = Site::new(&std::env::current_dir()?, None)?;
    let problem = Problem {
        name: program.file_stem().unwrap_or_default().to_string_lossy().into(),
        solution: Program::at(program),
        named: None,
        limits,
        output_limit: None,
        is_given_longer: false,
        runner: Runner { kind: Kind::Stdio, files: Default::default(), site, is_submission: false },
        validator: Validator {
            rules: Default::default(),
            checker,
            has_several_answers: false,
            limits,
        },
        interactor: None,
        needs: Needs::Answers,
        aim: None,
    };
    let summary =
        Judging::default().run(Some(&problem), &problem.load(cases), |_, status, text| {
            if status == Status::Failed {
                say(text);
            }
        });
    say(format_args!("{}: {}", problem.name, summary.line()));
    Ok(cli::status(summary.outcome() == Outcome::Passed))
}
