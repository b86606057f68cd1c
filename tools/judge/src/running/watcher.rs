//! What a tester is given to start, in the solution's place: this program, which runs the solution on
//! the same pipes. A tester measures nothing, misses a crash after the last line, and lets the
//! solution print a score of its own.

use super::{Process, Program};
use crate::functions::ROLE;
use crate::verdict::{Run, Usage, Verdict};
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, io};
use workspace::json::Record;
use workspace::settings::Limits;
use workspace::{files, record};

/// The environment variable that holds the [`Request`].
const REQUEST: &str = "JUDGE_WATCH";
/// Files in the request's `notes`. The first is locked while the watcher lives.
const ALIVE: &str = "alive";
const STDERR: &str = "stderr";
const REPLY: &str = "reply";

record! {
    struct Request {
        program: PathBuf,
        variables: Vec<Variable>,
        folder: PathBuf,
        limits: Limits,
        output_limit: u64,
        notes: PathBuf,
    }

    struct Variable {
        name: String,
        value: String,
    }

    struct Reply {
        verdict: String,
        cause: String,
        usage: Usage,
        called: Option<String>,
    }
}

/// What has a watcher run `program` in `folder`, and leave its notes in another.
pub(super) fn request(
    program: &Program,
    folder: &Path,
    (limits, output_limit): (Limits, u64),
    notes: &Path,
) -> (&'static str, String) {
    let variable = |(name, value): &(&str, OsString)| Variable {
        name: name.to_string(),
        value: value.to_string_lossy().into(),
    };
    let request = Request {
        program: program.path.clone(),
        variables: program.variables.iter().map(variable).collect(),
        folder: folder.into(),
        limits,
        output_limit,
        notes: notes.into(),
    };
    (REQUEST, request.to_text())
}

/// The watcher's `main`. It keeps the pipes open until its reply is written, so a tester that has
/// seen them close has not ended too soon.
pub(crate) fn watch() -> Result<ExitCode> {
    let request = Request::from_text(&env::var(REQUEST)?).context("there is nothing to watch")?;
    let Request { limits, notes, .. } = request;
    let _alive = files::lock(&notes.join(ALIVE))?;
    let mut command = Program::at(request.program).command(&request.folder);
    command.env_remove(ROLE).envs(request.variables.into_iter().map(|it| (it.name, it.value)));
    let stderr = File::create_new(notes.join(STDERR))?;
    let process = Process::start_with(command, limits, stderr, notes.join("report"))?;
    let Run { verdict, cause, usage, called, .. } =
        process.wait(request.output_limit, || 0)?.into_run();
    let reply = Reply { verdict: verdict.to_string(), cause, usage, called };
    files::write_file(&notes.join(REPLY), reply.to_text().as_bytes())?;
    // A tester that sees a failure keeps to itself what was wrong with the output.
    Ok(ExitCode::SUCCESS)
}

/// Waits until the watcher has ended, if one has started.
pub(super) fn wait(notes: &Path) -> io::Result<()> {
    File::open(notes.join(ALIVE)).map_or(Ok(()), |alive| alive.lock())
}

/// The solution's run, if the watcher saw it end.
pub(super) fn reply(notes: &Path) -> Option<Run> {
    use Verdict::{Accepted, Crash, MemoryLimit, OutputLimit, Refused, TimeLimit, Unsolved};
    let reply = Reply::from_text(&fs::read_to_string(notes.join(REPLY)).ok()?)?;
    let verdicts = [Accepted, TimeLimit, MemoryLimit, OutputLimit, Crash, Unsolved, Refused];
    Some(Run {
        verdict: verdicts.into_iter().find(|verdict| verdict.to_string() == reply.verdict)?,
        cause: reply.cause,
        usage: reply.usage,
        called: reply.called,
        ..Run::default()
    })
}

/// The ends of what the solution wrote on standard error, even if it was killed.
pub(super) fn stderr(notes: &Path) -> String {
    let ends = File::open(notes.join(STDERR))
        .and_then(|mut file| files::head_and_tail(&mut file, super::process::STDERR_END));
    String::from_utf8_lossy(&ends.unwrap_or_default()).into()
}
