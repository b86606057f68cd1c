//! The commands that judge: each finds the problem, has cargo build it, and starts what cargo names.

mod case;
mod debug;
mod dependencies;
mod run;
mod stress;
mod test;

use anyhow::Result;
use judge::job::{Outcome, Task};
use std::process::ExitCode;
use workspace::build::{Build, Goal};
use workspace::{cli, Member, Workspace};

fn main() -> ExitCode {
    cli::main(&[test::RECIPE, run::RECIPE, stress::RECIPE, case::RECIPE, debug::RECIPE])
}

/// Builds a problem's test program, and has it do a task.
fn delegate(workspace: &Workspace, problem: &Member, goal: Goal, task: Task) -> Result<ExitCode> {
    let (_build, programs) = Build::one(workspace, problem, goal)?;
    let (outcome, _) = task.run(problem, &programs)?;
    Ok(cli::status(outcome == Outcome::Passed))
}
