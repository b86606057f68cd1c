//! The user's editor.

use anyhow::{Context, Result};
use std::env;
use std::path::Path;
use std::process::Command;

/// The command that opens a file in `$VISUAL` or else `$EDITOR`, which may hold flags.
pub fn command(file: &Path) -> Result<Command> {
    let mut set = ["VISUAL", "EDITOR"].into_iter().filter_map(|name| env::var(name).ok());
    let line = set.find(|line| !line.trim().is_empty());
    let line = line.context("no editor is named; set VISUAL or EDITOR, such as EDITOR=nano")?;
    let words = shlex::split(&line).unwrap_or_default();
    let (program, flags) =
        words.split_first().with_context(|| format!("the editor `{line}` is not a command"))?;
    let mut command = Command::new(program);
    command.args(flags).arg(file);
    Ok(command)
}
