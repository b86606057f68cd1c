//! What a command asks of a problem's test program, which alone knows the method's types and the
//! contestant's checker, and what the program answers.

use crate::build::Programs;
use crate::json::{self, optional, string, Json, Look};
use crate::platform;
use crate::workspace::Member;
use anyhow::{bail, Context, Result};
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
        Ok((outcome, Digest::from_json(&printed.lines().last().unwrap_or_default().parse()?)))
    }

    /// The job that this test program was started for, if any.
    pub(crate) fn received() -> Option<Self> {
        Self::from_json(&env::var(VARIABLE).ok()?.parse().ok()?)
    }

    fn command(&self, problem: &Member, programs: &Programs) -> Command {
        let mut command = Command::new(&programs.test);
        command.env(VARIABLE, self.to_json()).env("CARGO_MANIFEST_DIR", &problem.folder);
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

    fn to_json(&self) -> String {
        let (name, fields) = match &self.task {
            Task::Test { cases, filter } => (
                "test",
                vec![
                    optional(cases.as_ref().map(|path| path.display())),
                    optional(filter.as_ref()),
                ],
            ),
            Task::Summarise => ("summarise", vec![]),
            Task::Verify { strict, output_limit } => {
                ("verify", vec![string(strict), optional(*output_limit)])
            }
            Task::Stress { seed, runs, size } => {
                ("stress", vec![optional(*seed), optional(*runs), optional(*size)])
            }
            Task::AddCase { has_answer, in_editor } => {
                ("add-case", vec![string(has_answer), string(in_editor)])
            }
            Task::Export { case, to } => {
                ("export", vec![optional(case.as_ref()), string(to.display())])
            }
        };
        json::object(&[
            ("program", string(self.program.display())),
            ("task", string(name)),
            ("fields", fields.into()),
        ])
    }

    fn from_json(job: &Json) -> Option<Self> {
        fn at<T: std::str::FromStr>(job: &Json, index: usize) -> Option<T> {
            job.field("fields").items().get(index)?.text()?.parse().ok()
        }
        let task = match job.field("task").text()? {
            "test" => Task::Test { cases: at(job, 0), filter: at(job, 1) },
            "summarise" => Task::Summarise,
            "verify" => Task::Verify { strict: at(job, 0)?, output_limit: at(job, 1) },
            "stress" => Task::Stress { seed: at(job, 0), runs: at(job, 1), size: at(job, 2) },
            "add-case" => Task::AddCase { has_answer: at(job, 0)?, in_editor: at(job, 1)? },
            "export" => Task::Export { case: at(job, 0), to: at(job, 1)? },
            _ => return None,
        };
        Some(Self { program: job.field("program").text()?.into(), task })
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
    /// It is the last line of the test program's output.
    pub(crate) fn print(&self) {
        let fields = [
            ("accepted", json::count(self.accepted)),
            ("unchecked", json::count(self.unchecked)),
            ("line", string(&self.line)),
            ("failures", string(&self.failures)),
            ("warnings", json::strings(&self.warnings)),
        ];
        println!("\n{}", json::object(&fields));
    }

    fn from_json(digest: &Json) -> Self {
        let count = |key| digest.field(key).get::<f64>().map_or(0, |&count| count as usize);
        let text = |key| digest.field(key).text().unwrap_or_default().to_string();
        Self {
            accepted: count("accepted"),
            unchecked: count("unchecked"),
            line: text("line"),
            failures: text("failures"),
            warnings: digest.list("warnings"),
        }
    }
}
