//! What a command asks of a problem's test program, which alone knows the method's types and the
//! contestant's checker, and what the program answers.

use crate::build::Programs;
use crate::platform;
use crate::workspace::Member;
use anyhow::{bail, Context, Result};
use serde_json::{json, Value};
use std::env;
use std::path::PathBuf;
use std::process::{Command, ExitCode, ExitStatus, Stdio};

/// The environment variable that holds the job. Without it, a test program acts as cargo's.
const VARIABLE: &str = "JUDGE_JOB";

#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    /// The solution to run.
    pub program: PathBuf,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// Judge the cases, showing each.
    Test {
        cases: Option<PathBuf>,
        filter: Option<String>,
    },
    /// Judge the cases, and give a [`Digest`].
    Summarise,
    /// The same for a submission. If it is `strict`, a class may print nothing but its answer.
    Verify {
        strict: bool,
        output_limit: Option<u64>,
    },
    Stress {
        seed: Option<u64>,
        runs: Option<usize>,
        size: Option<usize>,
    },
    AddCase {
        has_answer: bool,
        in_editor: bool,
    },
    /// Put a case's input in this file.
    Export {
        case: Option<String>,
        to: PathBuf,
    },
}

/// How a job ended. Each has an exit status that no other program would give by chance, so a test
/// that ran nothing is never taken for a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Passed = 70,
    Failed,
    /// All that failed reached a `todo!()`.
    Unsolved,
    /// There is no case with an answer.
    NoCases,
}

/// A run of the cases, in short.
#[derive(Clone, Debug, Default)]
pub struct Digest {
    pub accepted: usize,
    pub unchecked: usize,
    /// The counts, without the problem's name.
    pub line: String,
    /// The errors, and the cases that failed.
    pub failures: String,
    pub warnings: Vec<String>,
}

impl Job {
    /// Runs the job on the user's terminal.
    pub fn run(&self, problem: &Member, programs: &Programs) -> Result<Outcome> {
        let status = self.command(problem, programs).status().context("cannot start the tests")?;
        self.outcome(problem, status)
    }

    /// Runs a job that gives a digest.
    pub fn digest(&self, problem: &Member, programs: &Programs) -> Result<(Outcome, Digest)> {
        let mut command = self.command(problem, programs);
        let output = command.stderr(Stdio::inherit()).output().context("cannot start the tests")?;
        let outcome = self.outcome(problem, output.status)?;
        let printed = String::from_utf8_lossy(&output.stdout);
        let (accepted, unchecked, line, failures, warnings) =
            serde_json::from_str(printed.lines().last().unwrap_or_default())?;
        Ok((outcome, Digest { accepted, unchecked, line, failures, warnings }))
    }

    /// The job that this test program was started for, if any.
    pub(crate) fn received() -> Option<Self> {
        Self::from_json(&serde_json::from_str(&env::var(VARIABLE).ok()?).ok()?)
    }

    fn command(&self, problem: &Member, programs: &Programs) -> Command {
        let mut command = Command::new(&programs.test);
        command
            .env(VARIABLE, self.to_json().to_string())
            .env("CARGO_MANIFEST_DIR", &problem.folder);
        platform::end_with_us(&mut command);
        command
    }

    fn outcome(&self, problem: &Member, status: ExitStatus) -> Result<Outcome> {
        let all = [Outcome::Passed, Outcome::Failed, Outcome::Unsolved, Outcome::NoCases];
        if let Some(outcome) = all.into_iter().find(|&it| status.code() == Some(it as i32)) {
            return Ok(outcome);
        }
        let test = if matches!(self.task, Task::Stress { .. }) { "stress" } else { "cases" };
        bail!(
            "{problem} gave no verdict ({status}): tests/{test}.rs needs `judge::{test}!`, and \
             `harness = false` in Cargo.toml"
        )
    }

    fn to_json(&self) -> Value {
        let text = |path: &PathBuf| path.to_string_lossy().into_owned();
        let task = match &self.task {
            Task::Test { cases, filter } => json!(["test", cases.as_ref().map(text), filter]),
            Task::Summarise => json!(["summarise"]),
            Task::Verify { strict, output_limit } => json!(["verify", strict, output_limit]),
            Task::Stress { seed, runs, size } => json!(["stress", seed, runs, size]),
            Task::AddCase { has_answer, in_editor } => json!(["add-case", has_answer, in_editor]),
            Task::Export { case, to } => json!(["export", case, text(to)]),
        };
        json!({ "program": text(&self.program), "task": task })
    }

    fn from_json(job: &Value) -> Option<Self> {
        let fields = &job["task"];
        let text = |index: usize| fields[index].as_str().map(String::from);
        let count = |index: usize| usize::try_from(fields[index].as_u64()?).ok();
        let flag = |index: usize| fields[index] == true;
        let task = match fields[0].as_str()? {
            "test" => Task::Test { cases: text(1).map(PathBuf::from), filter: text(2) },
            "summarise" => Task::Summarise,
            "verify" => Task::Verify { strict: flag(1), output_limit: fields[2].as_u64() },
            "stress" => Task::Stress { seed: fields[1].as_u64(), runs: count(2), size: count(3) },
            "add-case" => Task::AddCase { has_answer: flag(1), in_editor: flag(2) },
            "export" => Task::Export { case: text(1), to: text(2)?.into() },
            _ => return None,
        };
        Some(Self { program: job["program"].as_str()?.into(), task })
    }
}

impl Outcome {
    /// The exit status of a test program, after it has shown any error.
    pub(crate) fn exit_code(result: Result<Self>) -> ExitCode {
        let outcome = result.unwrap_or_else(|error| {
            eprintln!("error: {error:#}");
            Self::Failed
        });
        ExitCode::from(outcome as u8)
    }
}

impl Digest {
    pub(crate) fn print(&self) {
        println!(
            "\n{}",
            json!([self.accepted, self.unchecked, self.line, self.failures, self.warnings])
        );
    }
}
