//! `just case`. The problem's test program does the work, as it alone knows the method's types.

use anyhow::{bail, Result};
use judge::job::Task;
use lexopt::prelude::*;
use std::process::ExitCode;
use workspace::build::Goal;
use workspace::cli::Recipe;
use workspace::Workspace;

pub const RECIPE: Recipe = Recipe {
    name: "case",
    usage: "usage: just case [PROBLEM] [--no-answer] [--edit]
A class's case is its arguments, then `Returns:` and the answer.
Any other is the input, then a line `---` and the answer.",
    run: case,
};

fn case(workspace: &Workspace, mut parser: lexopt::Parser) -> Result<ExitCode> {
    let (mut given, mut has_answer, mut in_editor) = (None, true, false);
    while let Some(argument) = parser.next()? {
        match argument {
            Value(name) if given.is_none() => given = Some(name.string()?),
            Long("no-answer") => has_answer = false,
            Long("edit") => in_editor = true,
            _ => bail!(argument.unexpected()),
        }
    }
    let problem = workspace.choose(given.as_deref())?;
    super::delegate(workspace, &problem, Goal::Cases, Task::AddCase { has_answer, in_editor })
}
