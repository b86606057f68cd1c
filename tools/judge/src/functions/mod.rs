//! The functions that a contestant gives the judge, and how a test program runs one by itself.

mod referees;
mod solver;
mod typed;

pub use referees::{Checker, Interactor};
pub use solver::Solver;
pub use typed::Input;

use crate::kind::Kind;
use anyhow::{Context, Result};
use common_runtime::{report, BadInput, SHARE_STREAMS};
use referees::{CheckResult, Texts, SOLUTIONS};
use std::ffi::OsString;
use std::io::{self, Read};
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, thread};
use workspace::settings::NamedFiles;

/// Environment variables.
pub(crate) const ROLE: &str = "JUDGE_ROLE";
const INPUT_FILE: &str = "JUDGE_INPUT_FILE";
const OUTPUT_FILE: &str = "JUDGE_OUTPUT_FILE";
/// Set for a checker whose expected answer is the solution's own.
pub(crate) const OWN_ANSWER: &str = "JUDGE_OWN_ANSWER";

/// The exit statuses of Kattis's convention, which a contestant's own checker follows too.
pub(crate) const KATTIS_ACCEPTS: u8 = 42;
pub(crate) const KATTIS_REJECTS: u8 = 43;
pub(crate) const SCORE_FILE: &str = "score.txt";

/// Enough for a checker that recurses along a long path.
const REFEREE_STACK: usize = 256 << 20;

/// What `tests/cases.rs` says of a problem.
pub struct Description {
    pub solution: Solver,
    pub checker: Option<Checker>,
    pub interactor: Option<Interactor>,
}

/// The one function that a test program is started to call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Solution,
    Reference,
    Checker,
    Interactor,
    /// It runs the solution for a tester that would start that itself.
    Watcher,
}

impl Role {
    pub fn variables(self, files: &NamedFiles) -> Vec<(&'static str, OsString)> {
        let mut variables = vec![(ROLE, format!("{self:?}").into())];
        // A reference stands among the tests, whose source a program does not look at.
        variables.extend((self == Self::Reference).then(|| (SHARE_STREAMS, "1".into())));
        variables.extend(files.input.as_ref().map(|name| (INPUT_FILE, name.into())));
        variables.extend(files.output.as_ref().map(|name| (OUTPUT_FILE, name.into())));
        variables
    }

    pub fn received() -> Option<Self> {
        let name = env::var(ROLE).ok()?;
        let all = [Self::Solution, Self::Reference, Self::Checker, Self::Interactor, Self::Watcher];
        all.into_iter().find(|role| format!("{role:?}") == name)
    }
}

pub(crate) fn run_solver(solver: Solver) -> ExitCode {
    let (input, output) = (env::var(INPUT_FILE).ok(), env::var(OUTPUT_FILE).ok());
    (solver.serve)(&NamedFiles { input, output });
    ExitCode::SUCCESS
}

pub(crate) fn run_interactor(interactor: &Interactor) -> Result<ExitCode> {
    referee(&interactor.interact)
}

pub(crate) fn run_checker(checker: &Checker, kind: &Kind) -> Result<ExitCode> {
    let mut output = Vec::new();
    io::stdin().read_to_end(&mut output)?;
    referee(|texts| (checker.check)(kind, texts, &String::from_utf8_lossy(&output)))
}

/// Calls a checker or an interactor as Kattis's convention has it.
fn referee(judge: impl Fn(&Texts) -> CheckResult + Sync) -> Result<ExitCode> {
    let text = |position| {
        let path = env::args_os().nth(position).context("an argument is missing")?;
        anyhow::Ok(String::from_utf8_lossy(&fs::read(path)?).into_owned())
    };
    let expected = env::var_os(OWN_ANSWER).is_none().then(|| text(2)).transpose()?;
    let texts = Texts { input: text(1)?, expected };
    let result = thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(REFEREE_STACK);
        builder.spawn_scoped(scope, || judge(&texts)).map(|thread| thread.join())
    })?;
    Ok(ExitCode::from(match result {
        Ok(Ok(score)) => {
            if let (Some(score), Some(feedback)) = (score, env::args_os().nth(3)) {
                fs::write(Path::new(&feedback).join(SCORE_FILE), score.to_string())?;
            }
            KATTIS_ACCEPTS
        }
        Ok(Err(why)) => {
            eprintln!("{why}");
            KATTIS_REJECTS
        }
        Err(panic) if matches!(panic.downcast_ref(), Some(BadInput(SOLUTIONS))) => KATTIS_REJECTS,
        Err(panic) => {
            report::unwound(&*panic);
            std::panic::resume_unwind(panic)
        }
    }))
}
