//! What a command asks of a problem's test program, which alone knows the method's types and the
//! contestant's checker, and what the program answers.

use anyhow::{bail, Context, Result};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};
use workspace::build::Programs;
use workspace::json::Record;
use workspace::{platform, record, Member};

/// The environment variable that holds the job. Without it, a test program acts as cargo's.
const VARIABLE: &str = "JUDGE_JOB";

record! {
    #[derive(Clone, Debug)]
    pub enum Task {
        /// Judge the cases, showing each, or only the failures if it is to be quiet.
        Test { cases: Option<PathBuf>, filter: Option<String>, is_quiet: bool, stops_at_failure: bool },
        /// Judge the cases in silence, by the rules of another `judge` than the problem's if one is given.
        Summarise { stops_at_failure: bool, keeps_scores: bool, judge: Option<String> },
        /// Judge a submission in silence. If it is `strict`, a class may print only its answer.
        /// If it `is_checked` for overflow, it is slower than the judge's build, and is given longer.
        Verify { strict: bool, output_limit: Option<u64>, is_checked: bool, judge: Option<String> },
        /// Judge a submission in silence, on all the cases in one process.
        VerifyTogether { judge: Option<String> },
        /// Solve the input in these arguments, or else on standard input, as the cases write it.
        Run { arguments: Vec<String> },
        /// Show where the cases with these names crash. The program has debug information.
        Trace { cases: Option<PathBuf>, names: Vec<String> },
        Stress { seed: Option<u64>, runs: Option<usize>, size: Option<usize> },
        /// Save the generator's input for each seed from `first` to `last`.
        Generate { first: u64, last: u64, size: Option<usize> },
        AddCase { has_answer: bool, in_editor: bool },
        /// Put a case's input in this file.
        Export { case: Option<String>, to: PathBuf },
    }
}

record! {
    pub(crate) struct Job {
        /// The solution to run.
        pub program: PathBuf,
        pub task: Task,
        /// The file for the [`Summary`].
        pub reply: PathBuf,
    }

    /// A run of the cases, in short. It is empty for other tasks.
    #[derive(Clone, Debug, Default)]
    pub struct Summary {
        pub accepted: usize,
        pub unchecked: usize,
        /// The counts, without the problem's name.
        pub line: String,
        /// The errors, and the cases that failed.
        pub failures: String,
        /// The names of the first cases that crashed.
        pub crashes: Vec<String>,
        pub warnings: Vec<String>,
        /// Both answers of the first cases where they differ and both may be right.
        pub comparisons: Vec<String>,
        /// Whether an answer was wrong by a plain comparison, and no setting would explain it.
        pub has_failed_a_comparison: bool,
        /// Whether `main.rs` passed a case that the function in `tests/cases.rs` failed.
        pub has_other_function_failed: bool,
        /// Whether nothing failed but by a limit on time or output.
        pub is_only_over_limits: bool,
        /// How the solution ended, after a [`Task::Run`].
        pub exit_status: Option<usize>,
    }
}

impl Summary {
    /// What to say after a wrong answer that might be just another right one.
    pub fn hint(&self) -> Option<&'static str> {
        self.has_failed_a_comparison.then_some(
            "if several answers are right, set `unique-answer = false` or write a checker; see \
             \"Several right answers\" in docs/testing.md",
        )
    }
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

impl Task {
    /// Has the problem's test program do this with its solution, on the user's terminal.
    pub fn run(self, problem: &Member, programs: &Programs) -> Result<(Outcome, Summary)> {
        self.run_with(&programs.solution, problem, programs)
    }

    /// Has the problem's test program do this with `program`, another build of the solution.
    pub fn run_with(
        self,
        program: &Path,
        problem: &Member,
        programs: &Programs,
    ) -> Result<(Outcome, Summary)> {
        let test = if matches!(self, Self::Stress { .. } | Self::Generate { .. }) {
            "stress"
        } else {
            "cases"
        };
        let job = Job {
            program: program.into(),
            task: self,
            reply: programs.test.with_extension("reply"),
        };
        let mut command = Command::new(&programs.test);
        command.env(VARIABLE, job.to_text()).env("CARGO_MANIFEST_DIR", &problem.folder);
        platform::kill_with_parent(&mut command);
        let status = command.status().context("cannot start the tests")?;
        let reply = fs::read_to_string(&job.reply).unwrap_or_default();
        let _ = fs::remove_file(&job.reply);
        let all = [Outcome::Passed, Outcome::Failed, Outcome::Unsolved, Outcome::NoCases];
        let Some(outcome) = all.into_iter().find(|&it| status.code() == Some(it as i32)) else {
            bail!(
                "{problem} gave no verdict ({status}): tests/{test}.rs needs `judge::{test}!`, and \
                 `harness = false` in Cargo.toml"
            )
        };
        Ok((outcome, Summary::from_text(&reply).unwrap_or_default()))
    }
}

impl Job {
    /// The job that this test program was started for, if any.
    pub fn received() -> Option<Self> {
        Self::from_text(&env::var(VARIABLE).ok()?)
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
