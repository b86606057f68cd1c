//! `just run`: the solution on one input, at the user's terminal.

use anyhow::{bail, Context, Result};
use judge::job::Task;
use judge::literal::Notation;
use lexopt::ValueExt;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::{Command, ExitCode};
use workspace::build::{Build, Goal};
use workspace::cli::Recipe;
use workspace::judges::Judges;
use workspace::settings::Settings;
use workspace::{Member, Workspace};

pub const RECIPE: Recipe = Recipe { name: "run", usage: "usage: just run [PROBLEM] [ARG...]", run };

fn run(workspace: &Workspace, mut parser: lexopt::Parser) -> Result<ExitCode> {
    let mut arguments: Vec<OsString> = parser.raw_args()?.collect();
    let first = arguments.first().map(|word| word.to_string_lossy().into_owned());
    let problem = match (first.as_deref(), workspace.problem_here()?) {
        (Some(flag @ ("--help" | "-h")), _) => bail!(lexopt::Error::UnexpectedOption(flag.into())),
        // Inside a problem's folder, only a whole name is another problem: `5` is an argument.
        (Some(word), Some(here)) if workspace.find_exactly(word)?.is_none() => here,
        (given, _) => {
            arguments.drain(..usize::from(given.is_some()));
            workspace.choose(given)?
        }
    };
    let settings = Settings::of(&problem.manifest()?)?;
    if settings.judge.is_some() && Judges::load(workspace)?.notation(&settings)? == Notation::Json {
        return run_on_json(workspace, &problem, arguments);
    }
    let files = settings.named_files()?;
    let (_build, programs) = Build::one(workspace, &problem, Goal::Program)?;
    if (settings.interactive || settings.interactor.is_some()) && io::stdin().is_terminal() {
        eprintln!("{problem} is interactive, and you are the other side: type its replies.");
    }

    let mut command = Command::new(&programs.solution);
    command.args(arguments).envs(judge::solution_variables(&problem));
    workspace::platform::kill_with_parent(&mut command);
    // Named files stand for the terminal, unless the user has put the input file where they stand.
    let has_own_files = files.input.as_ref().is_some_and(|name| Path::new(name).exists());
    let folder = (files.any() && !has_own_files).then(tempfile::tempdir).transpose()?;
    if let Some(folder) = &folder {
        command.current_dir(folder);
        if let Some(name) = &files.input {
            io::copy(&mut io::stdin(), &mut File::create(folder.path().join(name))?)?;
        }
    }
    let status = command.status().context("cannot start the solution")?;
    let written = folder
        .as_ref()
        .zip(files.output)
        .map(|(folder, name)| File::open(folder.path().join(name)));
    if let Some(Ok(mut file)) = written {
        io::copy(&mut file, &mut io::stdout())?;
    }
    let code = status.code().with_context(|| format!("{problem} ended with {status}"))?;
    Ok(u8::try_from(code).map_or(ExitCode::FAILURE, ExitCode::from))
}

/// Only the method's types tell a `char` from a string in JSON, and only the test program knows them.
fn run_on_json(
    workspace: &Workspace,
    problem: &Member,
    arguments: Vec<OsString>,
) -> Result<ExitCode> {
    let arguments = arguments.into_iter().map(ValueExt::string).collect::<Result<_, _>>()?;
    let (_build, programs) = Build::one(workspace, problem, Goal::Cases)?;
    let (_, summary) = Task::Run { arguments }.run(problem, &programs)?;
    let status = summary.exit_status.and_then(|status| u8::try_from(status).ok());
    Ok(status.map_or(ExitCode::FAILURE, ExitCode::from))
}
