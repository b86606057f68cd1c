//! `just new`: read each source into a draft, choose a name, fill the templates, install.

pub mod draft;
mod install;
pub mod names;
pub mod payload;
mod place;
mod render;
pub mod statement;

use anyhow::{bail, ensure, Context, Result};
use draft::{Draft, Shape};
use install::Installer;
use judge::text::{self, shown, MB};
use judge::workspace::Workspace;
use lexopt::prelude::*;
use place::Place;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

pub const USAGE: &str =
    "usage: just new SOURCE... [--name NAME] [--dry-run]    (`-` is standard input)
       just new [STATEMENT] --class NAME --signature 'int f(int[] a)'
       just new --class NAME --stdin";

/// The most that a file, a paste or a request may hold.
pub const MAX_SOURCE: u64 = 32 * MB;

/// A compiled-once regular expression.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("a valid pattern"));
        &*REGEX
    }};
}
use regex;

pub fn command(workspace: &Workspace, mut parser: lexopt::Parser) -> Result<ExitCode> {
    let (mut sources, mut name, mut class, mut signature) =
        (Vec::<PathBuf>::new(), None, None, None);
    let (mut dry_run, mut stdin) = (false, false);
    while let Some(argument) = parser.next()? {
        match argument {
            Value(source) => sources.push(source.into()),
            Long("name") => name = Some(parser.value()?.string()?),
            Long("class") => class = Some(parser.value()?.string()?),
            Long("signature") => signature = Some(parser.value()?.string()?),
            Long("stdin") => stdin = true,
            Long("dry-run") => dry_run = true,
            _ => bail!(argument.unexpected()),
        }
    }
    let given = match (class, signature, stdin, sources.len()) {
        (None, None, false, 1..) => None,
        (Some(class), Some(signature), false, 0 | 1) => Some(statement::blank(&class, &signature)),
        (Some(class), None, true, 0) => Some(
            statement::identifier(&class)
                .map(|class| Draft::new(class, Shape::Stdio { samples: Vec::new() })),
        ),
        _ => bail!(lexopt::Error::from(
            "give sources, or --class with one of --signature and --stdin"
        )),
    };
    let read: Vec<Result<Vec<Draft>>> = match given {
        Some(given) if sources.is_empty() || given.is_err() => vec![given.map(|draft| vec![draft])],
        given => {
            let given = given.transpose()?;
            sources.iter().map(|source| read_source(source, given.as_ref())).collect()
        }
    };
    if dry_run {
        return preview(&read);
    }

    let errors: Vec<_> = read.iter().filter_map(|source| source.as_ref().err()).collect();
    if !errors.is_empty() {
        errors.iter().for_each(|error| eprintln!("error: {error:#}"));
        eprintln!("nothing was made");
        return Ok(ExitCode::FAILURE);
    }
    let drafts: Vec<_> = read.into_iter().flatten().flatten().collect();
    ensure!(
        name.is_none() || drafts.len() == 1,
        "--name fits one problem, but there are {}",
        drafts.len()
    );
    let outcomes = make(workspace, &drafts, name.as_deref())?;
    Ok(ExitCode::from(u8::from(outcomes.iter().any(|&outcome| outcome != Outcome::Made))))
}

/// The problems in a statement or payload, told apart by content.
pub fn parse(bytes: &[u8], given: Option<&Draft>) -> Result<Vec<Draft>> {
    let text = text::decode(bytes)?;
    ensure!(!text.trim().is_empty(), "it is empty");
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(2).collect();
    if ["{\"", "{}", "[{", "[]"].contains(&start.as_str()) {
        ensure!(given.is_none(), "a payload takes no --class or --signature");
        return payload::read(&text);
    }
    Ok(vec![statement::read(&text, given)?])
}

fn read_source(source: &Path, given: Option<&Draft>) -> Result<Vec<Draft>> {
    if source != Path::new("-") {
        return parse(&text::read_file(source, MAX_SOURCE)?, given).with_context(|| shown(source));
    }
    if io::stdin().is_terminal() {
        eprintln!("Paste the statement, then press Ctrl-D on an empty line.");
    }
    let bytes = text::read_limited(io::stdin(), 0, MAX_SOURCE);
    bytes.and_then(|bytes| parse(&bytes, given)).context("standard input")
}

fn preview(read: &[Result<Vec<Draft>>]) -> Result<ExitCode> {
    for source in read {
        if let Err(error) = source {
            writeln!(io::stdout(), "{}", serde_json::json!({ "error": format!("{error:#}") }))?;
        }
        for draft in source.iter().flatten() {
            writeln!(io::stdout(), "{}", draft.to_json())?;
            draft.notes.iter().for_each(|note| eprintln!("warning: {}: {note}", draft.class));
        }
    }
    Ok(ExitCode::from(u8::from(read.iter().any(Result::is_err))))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Made,
    AlreadyThere,
    Failed,
}

/// Makes each problem's crate, and tells the user how each went.
pub fn make(workspace: &Workspace, drafts: &[Draft], name: Option<&str>) -> Result<Vec<Outcome>> {
    let installer = Installer::wait(workspace)?;
    let one = |draft| match place::choose(workspace, draft, name)? {
        Place::Present(name) => {
            eprintln!("{name} is already here, and is left as it is");
            Ok(Outcome::AlreadyThere)
        }
        Place::Free(name) => {
            let (package, testdata) =
                (render::package(workspace, draft, &name)?, render::testdata(draft));
            installer.add(&name, &package, &testdata)?;
            announce(workspace, draft, &name);
            anyhow::Ok(Outcome::Made)
        }
    };
    let report = |result: Result<_>| {
        result.inspect_err(|error| eprintln!("error: {error:#}")).unwrap_or(Outcome::Failed)
    };
    let outcomes: Vec<_> = drafts.iter().map(one).map(report).collect();
    if outcomes.contains(&Outcome::Made) {
        installer.finish();
    }
    Ok(outcomes)
}

fn announce(workspace: &Workspace, draft: &Draft, name: &str) {
    let (count, cases) = match &draft.shape {
        Shape::Class { examples, .. } => {
            (examples.len(), workspace.testdata(name).join("examples.txt"))
        }
        Shape::Stdio { samples } => (samples.len(), workspace.testdata(name)),
    };
    let method = draft.rust_method();
    let (limits, obstacle, cases) =
        (draft.settings.limits, draft.settings.obstacle(name), shown(&cases));
    let _ = writeln!(
        io::stdout(),
        "made {name} ({} ms, {} MB), with {count} example(s) in {cases}\nnext: write {}::{method} in {}, then `just {}`",
        limits.time.as_millis(),
        limits.memory / MB,
        names::structure(&draft.class),
        shown(&workspace.root.join(name).join("src/lib.rs")),
        if obstacle.is_some() { format!("bundle {name} --no-cases") } else { format!("test {name}") },
    );
    let no_cases = (count == 0).then(|| {
        format!("there are no samples or examples, so its test fails until you add a case to {cases}; `just bundle {name} --no-cases` (or `--no-verify`) bundles it without")
    });
    draft.notes.iter().chain(&obstacle.or(no_cases)).for_each(|note| eprintln!("warning: {note}"));
}
