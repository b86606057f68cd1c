//! `just copy`: bundle, then the clipboard, or else the terminal and a file.

mod clipboard;

use crate::bundle::{self, Purpose, Request, Submission};
use anyhow::Result;
use std::process::ExitCode;
use workspace::cli::Recipe;
use workspace::display::shown;
use workspace::Workspace;

pub const RECIPE: Recipe = Recipe { name: "copy", usage: bundle::RECIPE.usage, run: command };

fn command(workspace: &Workspace, parser: lexopt::Parser) -> Result<ExitCode> {
    let submission = bundle::make(workspace, &Request::parse(workspace, parser, Purpose::Show)?)?;
    let Submission { text, summary, .. } = &submission;
    if let Some(program) = clipboard::copy(text) {
        eprintln!("{summary}; copied with {program}");
        return Ok(ExitCode::SUCCESS);
    }
    let file = submission.write(workspace, "")?;
    let what = if !clipboard::ask_terminal(text) {
        "no clipboard works here, so the clipboard is unchanged"
    } else if text.len() > clipboard::MAX_THROUGH_MOSH {
        "the clipboard may NOT have it: the terminal was asked (OSC 52) and does not answer, and \
         over mosh a text this long does not arrive whole"
    } else {
        "the clipboard may NOT have it: the terminal was asked (OSC 52) and does not answer"
    };
    eprintln!("{summary}; {what}; it is in {}", shown(&file));
    Ok(ExitCode::SUCCESS)
}
