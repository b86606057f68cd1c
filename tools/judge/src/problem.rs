//! A problem as its tests describe it: how to run a program on an input, and judge the answer.

use crate::cases::{Case, Data};
use crate::compare::{self, Difference};
use crate::literal::{Type, Value};
use crate::panics;
use crate::process::{self, Finished, MAX_OUTPUT};
use crate::settings::{Limits, Settings};
use crate::solver::{Checker, Kind};
use crate::text::{excerpt, shown, MB};
use crate::verdict::{Run, Verdict};
use crate::workspace::{package_folder, Workspace};
use anyhow::{bail, ensure, Context, Result};
use common_runtime::Literal;
use std::env;
use std::path::PathBuf;
use std::process::Command;

/// What a class's program is asked to print before its answer.
const MARK: &str = "\u{1}answer\u{2}";

/// What `tests/cases.rs` says of a problem.
pub struct Description {
    pub kind: Kind,
    pub checker: Option<Checker>,
}

pub(crate) struct Problem {
    pub name: String,
    pub folder: PathBuf,
    pub testdata: PathBuf,
    pub program: PathBuf,
    pub settings: Settings,
    pub kind: Kind,
    checker: Option<Checker>,
}

impl Problem {
    /// The problem whose tests cargo is running.
    pub fn open(Description { kind, checker }: Description) -> Result<Self> {
        let folder = package_folder()?;
        let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let workspace = Workspace { root: folder.parent().context("no workspace")?.into() };
        let settings = Settings::load(&folder.join("Cargo.toml"))?;
        if let Some(obstacle) = settings.obstacle(&name) {
            bail!(obstacle);
        }
        if let Some(Checker { params, .. }) = &checker {
            ensure!(
                *params == kind.checker_params(),
                "{}: the checker takes {}, but must take the input, the expected answer and the \
                 given one: {}, or those types borrowed",
                shown(&folder.join("tests/cases.rs")),
                Type::tuple(params),
                Type::tuple(&kind.checker_params()),
            );
        }
        let program = match env::var_os(format!("CARGO_BIN_EXE_{name}")) {
            Some(program) => program.into(),
            // An older cargo does not say, but puts the program in the folder above the tests.
            None => {
                let file = format!("../{name}{}", env::consts::EXE_SUFFIX);
                env::current_exe()?.with_file_name("").join(file)
            }
        };
        Ok(Self {
            testdata: workspace.testdata(&name),
            name,
            folder,
            program,
            settings,
            kind,
            checker,
        })
    }

    /// Runs the solution on a case and compares its answer.
    pub fn judge(&self, case: &Case) -> Result<Run> {
        let expected_size = match &case.expected {
            Data::Held(bytes) => bytes.len() as u64,
            Data::File(path) => path.metadata().with_context(|| shown(path))?.len(),
        };
        let solution = &mut Command::new(&self.program);
        let mut run = self.run(solution, &case.input, self.settings.limits, expected_size)?;
        self.compare(&mut run, &case.input, &case.expected.bytes()?)?;
        Ok(run)
    }

    /// Runs a program of this problem's kind, without judging its answer.
    pub fn run(
        &self,
        program: &mut Command,
        input: &Data,
        limits: Limits,
        expected_size: u64,
    ) -> Result<Run> {
        // A backtrace would cost the time and memory being measured, and bury the panic's location.
        program.env("RUST_BACKTRACE", "0").env(common_runtime::ANSWER_MARK, MARK);
        let finished = process::run(program, input, limits, MAX_OUTPUT.max(2 * expected_size))?;
        let (mut verdict, mut cause) = ending(&finished, limits);
        let Finished { usage, stdout, stderr, .. } = finished;
        let (answer, stray) = match self.kind {
            Kind::Stdio if verdict == Verdict::Accepted => (stdout, String::new()),
            _ => {
                let printed = String::from_utf8_lossy(&stdout);
                let parts = printed.rsplit_once(MARK);
                if parts.is_none() && verdict == Verdict::Accepted {
                    (verdict, cause) = (Verdict::Crash, "it exited without returning".to_string());
                }
                let (stray, answer) = parts.unwrap_or((&printed, ""));
                (answer.trim_end().into(), excerpt(stray))
            }
        };
        let hints =
            stderr.lines().filter(|line| !line.starts_with("note: run with `RUST_BACKTRACE"));
        let stderr = excerpt(&hints.collect::<Vec<_>>().join("\n"));
        Ok(Run { verdict, cause, usage, answer, difference: None, stray, stderr })
    }

    /// Turns an accepted run into a wrong answer if it is one.
    pub fn compare(&self, run: &mut Run, input: &Data, expected: &[u8]) -> Result<()> {
        if run.verdict != Verdict::Accepted {
            return Ok(());
        }
        let text = String::from_utf8_lossy;
        let difference = self.difference(expected, &run.answer);
        let ruling = match &self.checker {
            None => difference.as_ref().map_or(Ok(()), |difference| Err(difference.note.clone())),
            Some(checker) => {
                let input = input.bytes()?;
                let parts = [&input[..], expected, &run.answer].map(|part| match self.kind {
                    Kind::Class(_) => text(part).into_owned(),
                    Kind::Stdio => text(part).as_ref().spell(),
                });
                match panics::catch(|| (checker.check)(&parts.join("\n"))) {
                    Ok(ruling) => ruling.map_err(|why| format!("the checker rejects it: {why}")),
                    Err(panic) => Err(format!("the checker {panic}")),
                }
            }
        };
        if let Err(cause) = ruling {
            (run.verdict, run.cause, run.difference) = (Verdict::WrongAnswer, cause, difference);
        }
        Ok(())
    }

    fn difference(&self, expected: &[u8], actual: &[u8]) -> Option<Difference> {
        let Kind::Class(signature) = &self.kind else {
            return compare::tokens(expected, actual, &self.settings);
        };
        let texts = [expected, actual].map(String::from_utf8_lossy);
        match texts.each_ref().map(|text| Value::parse(text, &signature.returns)) {
            [Ok(expected), Ok(actual)] => compare::values(&expected, &actual, &self.settings),
            [Err(fault), _] | [_, Err(fault)] => {
                let note = format!("the answer is not of the method's type: {}", fault.cause);
                Some(compare::spelt(note, &texts[0], &texts[1]))
            }
        }
    }
}

/// The verdict that follows from how a program ended, whatever its answer.
fn ending(finished: &Finished, limits: Limits) -> (Verdict, String) {
    let Finished { status, usage, stderr, .. } = finished;
    let died_of = |words| !status.success() && stderr.contains(words);
    if died_of("has overflowed its stack") {
        (Verdict::Crash, "stack overflow".to_string())
    } else if finished.flooded {
        (Verdict::OutputLimit, format!("it printed over {} MB", MAX_OUTPUT / MB))
    } else if usage.memory > Some(limits.memory) || died_of("memory allocation of") {
        (Verdict::MemoryLimit, format!("over {} MB, stack included", limits.memory / MB))
    } else if usage.time > limits.time {
        (Verdict::TimeLimit, format!("over {} ms", limits.time.as_millis()))
    } else if died_of(panics::TODO) {
        (Verdict::Unsolved, String::new())
    } else {
        match status.code() {
            Some(0) => (Verdict::Accepted, String::new()),
            Some(2) if stderr.contains("error: ") => (Verdict::Refused, String::new()),
            Some(101) => (Verdict::Crash, "it panicked".to_string()),
            _ => (Verdict::Crash, status.to_string()),
        }
    }
}
