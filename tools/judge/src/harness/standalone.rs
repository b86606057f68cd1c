//! Judging for a program that is no problem crate, such as one of the library's examples.

use super::judging::Judging;
use super::libtest::Status;
use crate::cases::Needs;
use crate::functions::{run_checker, Checker, Role};
use crate::job::Outcome;
use crate::kind::Kind;
use crate::problem::Problem;
use crate::running::{Program, Referee, RefereeKind, Runner, Workdir};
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
        (Some(Role::Checker), Some(checker)) => cli::exit_code(run_checker(checker, &Kind::Stdio)),
        _ => cli::exit_code(judge(program, cases, limits, checker.is_some())),
    }
}

fn judge(program: &Path, cases: &Path, limits: Limits, has_checker: bool) -> Result<ExitCode> {
    let checker = has_checker.then(|| Referee::own(RefereeKind::Checker)).transpose()?;
    let workdir = Workdir::new(&std::env::current_dir()?, None)?;
    let problem = Problem {
        name: program.file_stem().unwrap_or_default().to_string_lossy().into(),
        solution: Program::at(program),
        named: None,
        limits,
        output_limit: None,
        is_given_longer: false,
        runner: Runner {
            kind: Kind::Stdio,
            files: Default::default(),
            workdir,
            is_submission: false,
        },
        validator: Validator {
            rules: Default::default(),
            checker,
            has_several_answers: false,
            limits,
        },
        interactor: None,
        needs: Needs::Answers,
        objective: None,
    };
    let tally = Judging::default().run(Some(&problem), &problem.load(cases), |_, status, text| {
        if status == Status::Failed {
            say(text);
        }
    });
    say(format_args!("{}: {}", problem.name, tally.line()));
    Ok(cli::status(tally.outcome() == Outcome::Passed))
}
