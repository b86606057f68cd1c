//! `just copy`: bundle, then the clipboard, or else the terminal and a file.

mod clipboard;

use crate::bundle::{self, Submission};
use anyhow::Result;
use plumbing::display::shown;
use plumbing::files;
use std::process::ExitCode;
use workspace::cli::Recipe;
use workspace::Workspace;

pub const RECIPE: Recipe = Recipe { name: "copy", usage: bundle::RECIPE.usage, run: command };

fn command(workspace: &Workspace, parser: lexopt::Parser) -> Result<ExitCode> {
    let Submission { problem, text, summary } = bundle::make(workspace, parser)?;
    if let Some(program) = clipboard::copy(&text) {
        eprintln!("{summary}; copied with {program}");
        return Ok(ExitCode::SUCCESS);
    }
    let file = workspace.root.join("target/submissions").join(format!("{problem}.rs"));
    files::write_file(&file, text.as_bytes())?;
    let what = if clipboard::ask_terminal(&text) {
        "asked the terminal to take it (OSC 52), which it may ignore; it is also in"
    } else {
        "no clipboard works here, so the clipboard is unchanged; it is in"
    };
    eprintln!("{summary}; {what} {}", shown(&file));
    Ok(ExitCode::SUCCESS)
}
