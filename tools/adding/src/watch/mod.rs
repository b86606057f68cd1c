//! `just watch`: `just test` on every save.

mod edits;
mod saves;

use anyhow::{bail, Context, Result};
use edits::Edits;
use lexopt::prelude::*;
use saves::Saves;
use std::io::{self, IsTerminal};
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, SystemTime};
use workspace::cli::Recipe;
use workspace::display::say;
use workspace::platform::Group;
use workspace::{Member, Workspace, UNASKED_TEST};

pub const RECIPE: Recipe =
    Recipe { name: "watch", usage: "usage: just watch [PROBLEM]", run: command };

/// How often a run in progress is checked for its end. Between runs nothing is polled.
const POLL: Duration = Duration::from_millis(50);
/// Clears the screen and what has scrolled off it.
const CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";

fn command(workspace: &Workspace, mut parser: lexopt::Parser) -> Result<ExitCode> {
    let mut given = None;
    while let Some(argument) = parser.next()? {
        match argument {
            Value(name) if given.is_none() => given = Some(name.string()?),
            _ => bail!(argument.unexpected()),
        }
    }
    let follows_saves = given.is_none() && workspace.problem_here()?.is_none();
    let mut saves = Saves::start(workspace)?;
    let mut problem = if follows_saves && workspace.problems()?.is_empty() {
        say("there is no problem yet; the first that you save is tested");
        saves.next(None, true, None)?.context("the watcher has stopped")?
    } else {
        workspace.choose(given.as_deref())?
    };
    let mut edits = Edits::default();
    loop {
        let is_asked_for = edits.has_changed(&problem) || !follows_saves;
        edits.note_new_problems(workspace);
        let start = SystemTime::now();
        saves.watch_extra_files(&problem, start);
        let mut run = Some(test(workspace, &problem, is_asked_for)?);
        saves.watch_libraries(&problem);
        problem = loop {
            if let Some(saved) =
                saves.next(Some(&problem), follows_saves, run.as_ref().map(|_| POLL))?
            {
                break saved;
            }
            if run.take_if(|run| run.has_ended_within(Duration::ZERO)).is_some() {
                if saves.watch_extra_files(&problem, start) {
                    break problem;
                }
                say("waiting for a save; Ctrl-C ends");
            }
        };
        if let Some(run) = run {
            run.cancel();
        }
    }
}

/// Takes the last verdict off the screen, and starts what `just test` would. Unless the user named or
/// edited the problem, it does not count as the one that they tested last.
fn test(workspace: &Workspace, problem: &Member, is_asked_for: bool) -> Result<Group> {
    if io::stdout().is_terminal() {
        print!("{CLEAR}");
    } else {
        say("");
    }
    say(format_args!("testing {problem}"));
    let mut command =
        Command::new(std::env::var_os("JUST_LAUNCHER").context("run this through just")?);
    command.args(["testing", "test"]).env_remove("JUST_STARTED_IN");
    command.envs((!is_asked_for).then_some((UNASKED_TEST, "1")));
    command.arg(format!("{problem}/")).current_dir(&workspace.root).stdin(Stdio::null());
    Group::spawn(&mut command).context("cannot start the tests")
}
