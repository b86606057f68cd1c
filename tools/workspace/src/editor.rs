//! The user's editor.

use crate::platform;
use anyhow::{Context, Result};
use std::env;
use std::path::{Path, MAIN_SEPARATOR};
use std::process::Command;

/// The command that opens a file in `$VISUAL` or else `$EDITOR`, which may hold flags.
pub fn command(file: &Path) -> Result<Command> {
    let mut set = ["VISUAL", "EDITOR"].into_iter().filter_map(|name| env::var(name).ok());
    let line = set.find(|line| !line.trim().is_empty());
    let line = line.context("no editor is named; set VISUAL or EDITOR, such as EDITOR=nano")?;
    // A path may have spaces with no quotes round it, and on Windows its backslashes escape nothing.
    let words = if Path::new(&line).is_file() {
        vec![line.clone()]
    } else {
        shlex::split(&line.replace(MAIN_SEPARATOR, "/")).unwrap_or_default()
    };
    let (program, flags) =
        words.split_first().with_context(|| format!("the editor `{line}` is not a command"))?;
    let mut command = Command::new(platform::find_program(program).unwrap_or(program.into()));
    command.args(flags).arg(file);
    Ok(command)
}
