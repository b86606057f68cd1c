//! `just copy`: bundle, then the clipboard, or else the terminal and a file.

mod clipboard;

use crate::bundle::{self, Submission};
use anyhow::Result;
use judge::text::{self, shown};
use judge::workspace::Workspace;
use std::process::ExitCode;

pub fn command(workspace: &Workspace, parser: lexopt::Parser) -> Result<ExitCode> {
    let Submission { problem, text, summary } = bundle::make(workspace, parser)?;
    if let Some(program) = clipboard::copy(&text) {
        eprintln!("{summary}; copied with {program}");
        return Ok(ExitCode::SUCCESS);
    }
    let file = workspace.root.join("target/submissions").join(format!("{problem}.rs"));
    text::write_file(&file, text.as_bytes())?;
    let what = match clipboard::ask_terminal(&text) {
        true => "asked the terminal to take it (OSC 52), which it may ignore; it is also in",
        false => "no clipboard works here, so the clipboard is unchanged; it is in",
    };
    eprintln!("{summary}\n{what} {}", shown(&file));
    Ok(ExitCode::SUCCESS)
}
