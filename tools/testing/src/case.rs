//! `just case`. The problem's test program does the work, as it alone knows the method's types.

use anyhow::{bail, ensure, Result};
use judge::job::Task;
use lexopt::prelude::*;
use std::num::NonZeroUsize;
use std::process::ExitCode;
use workspace::build::Goal;
use workspace::cli::Recipe;
use workspace::Workspace;

pub const RECIPE: Recipe = Recipe {
    name: "case",
    usage: "usage: just case [PROBLEM] [--no-answer] [--edit]
       just case [PROBLEM] --seeds A..B [--size N]
A class's case is its arguments, then `Returns:` and the answer, or for LeetCode as the site shows it.
Any other is the input, then a line `---` and the answer.",
    run: case,
};

const MAX_SEEDS: u64 = 100_000;

/// The first and the last seed of a range as Rust writes it.
fn parse_seeds(text: &str) -> Result<(u64, u64), String> {
    let ends = text.split_once("..").and_then(|(first, end)| {
        let last = match end.strip_prefix('=') {
            Some(last) => last.parse().ok()?,
            None => end.parse::<u64>().ok()?.checked_sub(1)?,
        };
        Some((first.parse().ok()?, last))
    });
    let ends = ends.filter(|&(first, last)| first <= last && last - first < MAX_SEEDS);
    ends.ok_or(format!("give from 1 to {MAX_SEEDS} seeds, such as 0..100 or 1..=100"))
}

fn case(workspace: &Workspace, mut parser: lexopt::Parser) -> Result<ExitCode> {
    let (mut given, mut has_answer, mut in_editor) = (None, true, false);
    let (mut seeds, mut size) = (None, None);
    while let Some(argument) = parser.next()? {
        match argument {
            Value(name) if given.is_none() => given = Some(name.string()?),
            Long("no-answer") => has_answer = false,
            Long("edit") => in_editor = true,
            Long("seeds") => seeds = Some(parser.value()?.parse_with(parse_seeds)?),
            Long("size") => size = Some(parser.value()?.parse::<NonZeroUsize>()?.get()),
            _ => bail!(argument.unexpected()),
        }
    }
    let problem = workspace.choose_strictly(given.as_deref())?;
    if let Some((first, last)) = seeds {
        ensure!(has_answer && !in_editor, "--seeds cannot be used with --no-answer or --edit");
        return super::stress::with_generator(
            workspace,
            &problem,
            Task::Generate { first, last, size },
        );
    }
    ensure!(size.is_none(), "--size needs --seeds");
    super::delegate(workspace, &problem, Goal::Cases, Task::AddCase { has_answer, in_editor })
}
