//! A file for each command.

pub mod case;
pub mod debug;
mod dependencies;
pub mod run;
pub mod stress;
pub mod test;

use anyhow::Result;
use judge::build::{Build, Goal};
use judge::cli;
use judge::job::{Job, Outcome, Task};
use judge::workspace::{Member, Workspace};
use std::process::ExitCode;

/// Builds a problem's test program, and has it do a task.
fn delegate(workspace: &Workspace, problem: &Member, goal: Goal, task: Task) -> Result<ExitCode> {
    let (_build, programs) = Build::one(workspace, problem, goal)?;
    let outcome = Job { program: programs.solution.clone(), task }.run(problem, &programs)?;
    Ok(cli::status(outcome == Outcome::Passed))
}
