//! `just debug`: a debugger on one case, with the program loaded and not yet started.

use anyhow::{bail, Context, Result};
use judge::job::{Outcome, Task};
use lexopt::prelude::*;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use workspace::build::{Build, Goal};
use workspace::cli::{self, Recipe};
use workspace::settings::Settings;
use workspace::{platform, Workspace};

pub const RECIPE: Recipe =
    Recipe { name: "debug", usage: "usage: just debug [PROBLEM] [CASE]", run: debug };

/// The file in the debugger's folder that the program reads as standard input.
const INPUT: &str = "case.in";

#[derive(Clone, Copy)]
enum Debugger {
    Gdb,
    Lldb,
}

fn debug(workspace: &Workspace, mut parser: lexopt::Parser) -> Result<ExitCode> {
    let mut words = Vec::new();
    while let Some(argument) = parser.next()? {
        match argument {
            Value(word) if words.len() < 2 => words.push(word.string()?),
            _ => bail!(argument.unexpected()),
        }
    }
    let (given, case) = match &words[..] {
        // A word that means no problem is a case.
        [case] if workspace.try_find(case)?.is_none() => (None, Some(case.clone())),
        _ => (words.first().map(String::as_str), words.get(1).cloned()),
    };
    let problem = workspace.choose(given)?;
    let debugger = Debugger::find().context("neither gdb nor lldb is on the PATH")?;
    let settings = Settings::of(&problem.manifest()?)?;
    let (files, folder) = (settings.named_files()?, tempfile::tempdir()?);

    let is_interactive = settings.interactive || settings.interactor.is_some();
    if is_interactive {
        eprintln!("{problem} is interactive, so you are the other side: type its replies.");
    } else {
        let (_build, programs) = Build::one(workspace, &problem, Goal::Cases)?;
        let to = folder.path().join(files.input.as_deref().unwrap_or(INPUT));
        if (Task::Export { case, to }).run(&problem, &programs)?.0 != Outcome::Passed {
            return Ok(ExitCode::FAILURE);
        }
    }
    let build = Build::run(workspace, std::slice::from_ref(&problem), Goal::Debuggable)?;
    build.show_errors();
    let program = build.programs(&problem)?.solution;
    eprintln!("set a breakpoint with `b {problem}/src/lib.rs:LINE`, then type `run`; a panic stops it too");
    let mut command = debugger.command(&program, !is_interactive && files.input.is_none());
    command.envs(judge::solution_variables(&problem));
    platform::leave_interrupts_to_children();
    let status = command.current_dir(&folder).status().context("cannot start the debugger")?;
    Ok(cli::status(status.success()))
}

impl Debugger {
    fn name(self) -> &'static str {
        match self {
            Self::Gdb => "gdb",
            Self::Lldb => "lldb",
        }
    }

    fn find() -> Option<Self> {
        [Self::Gdb, Self::Lldb].into_iter().find(|it| platform::find_program(it.name()).is_some())
    }

    fn command(self, program: &Path, reads_the_case: bool) -> Command {
        // Rust's wrapper adds printers for `Vec`, `String` and the like, where it is installed.
        let wrapper = format!("rust-{}", self.name());
        let mut trial = Command::new(&wrapper);
        let trial = trial.arg("--version").stdout(Stdio::null()).stderr(Stdio::null()).status();
        let mut command =
            Command::new(if trial.is_ok_and(|it| it.success()) { &wrapper } else { self.name() });
        let (flag, on_panic, redirection) = match self {
            Self::Gdb => ("-ex", "break rust_panic", format!("set args < {INPUT}")),
            Self::Lldb => (
                "-o",
                "breakpoint set --name rust_panic",
                format!("settings set target.input-path {INPUT}"),
            ),
        };
        if matches!(self, Self::Gdb) {
            command.args(["--quiet", "-ex", "set breakpoint pending on"]);
        }
        command.args([flag, on_panic]);
        if reads_the_case {
            command.args([flag, &redirection]);
        }
        command.arg(program);
        command
    }
}
