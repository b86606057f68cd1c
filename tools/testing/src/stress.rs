//! `just stress`.

use anyhow::{bail, ensure, Result};
use judge::job::Task;
use lexopt::prelude::*;
use std::num::NonZeroUsize;
use std::process::ExitCode;
use workspace::build::Goal;
use workspace::cli::Recipe;
use workspace::display::shown;
use workspace::{Member, Workspace};

pub const RECIPE: Recipe = Recipe {
    name: "stress",
    usage: "usage: just stress [PROBLEM] [--seed N] [--runs N] [--size N]",
    run: stress,
};

fn stress(workspace: &Workspace, mut parser: lexopt::Parser) -> Result<ExitCode> {
    let (mut given, mut seed, mut runs, mut size) = (None, None, None, None);
    while let Some(argument) = parser.next()? {
        match argument {
            Value(name) if given.is_none() => given = Some(name.string()?),
            Long("seed") => seed = Some(parser.value()?.parse()?),
            Long("runs") => runs = Some(parser.value()?.parse::<NonZeroUsize>()?.get()),
            Long("size") => size = Some(parser.value()?.parse::<NonZeroUsize>()?.get()),
            _ => bail!(argument.unexpected()),
        }
    }
    let problem = workspace.choose(given.as_deref())?;
    with_generator(workspace, &problem, Task::Stress { seed, runs, size })
}

/// Has the problem's `tests/stress.rs` do a task.
pub fn with_generator(workspace: &Workspace, problem: &Member, task: Task) -> Result<ExitCode> {
    let file = problem.folder.join("tests/stress.rs");
    ensure!(
        file.exists() || !problem.folder.exists(),
        "{problem} has no generator: write `fn generate(random: &mut Random, size: usize)` and \
         `judge::stress!(generate, reference);` in {}; docs/stress.md has an example",
        shown(&file)
    );
    super::delegate(workspace, problem, Goal::Stress, task)
}
