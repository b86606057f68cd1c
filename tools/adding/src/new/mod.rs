//! `just new`: read each source into a draft, choose a name, fill the templates, install.

pub mod draft;
mod install;
mod leetcode;
pub mod names;
pub mod payload;
mod place;
pub mod preview;
mod render;
pub mod statement;

use anyhow::{bail, ensure, Context, Result};
use draft::{Draft, Shape};
use lexopt::prelude::*;
pub use place::Folder;
use place::{Place, Places};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use text::line_of;
use workspace::cli::{self, Recipe};
use workspace::display::{say, shown};
use workspace::files::{self, MB};
use workspace::{Member, Transaction, Workspace};

pub const RECIPE: Recipe = Recipe {
    name: "new",
    usage: "usage: just new SOURCE... [--in FOLDER] [--name NAME] [--dry-run]    (`-` is standard input)
       just new [STATEMENT] --class NAME --signature 'int f(int[] a)'
       just new --class NAME --stdin",
    run: command,
};

/// The most that a file, a paste or a request may hold.
pub const MAX_SOURCE: u64 = 32 * MB;

const MAX_STATEMENT: u64 = 4 * MB;

/// A compiled-once regular expression.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("a valid pattern"));
        &*REGEX
    }};
}
use regex;

fn command(workspace: &Workspace, mut parser: lexopt::Parser) -> Result<ExitCode> {
    let (mut sources, mut name, mut class, mut signature) =
        (Vec::<PathBuf>::new(), None, None, None);
    let (mut dry_run, mut stdin, mut folder) = (false, false, Folder::default());
    while let Some(argument) = parser.next()? {
        match argument {
            Value(source) => sources.push(source.into()),
            Long("name") => name = Some(parser.value()?.string()?),
            Long("in") => folder = Folder::parse(workspace, &parser.value()?.string()?)?,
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
        return show(&read);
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
        "--name works for one problem only, but there are {}",
        drafts.len()
    );
    let outcomes = make(workspace, &drafts, &folder, name.as_deref())?;
    Ok(cli::status(outcomes.iter().all(|outcome| matches!(outcome, Outcome::Made(_)))))
}

/// The problems in a statement or payload, told apart by content.
pub fn parse(bytes: &[u8], given: Option<&Draft>) -> Result<Vec<Draft>> {
    let text = text::decode(bytes)?;
    ensure!(!text.trim().is_empty(), "it is empty");
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(2).collect();
    let is_json = ["{\"", "{}", "[{", "[]"].contains(&start.as_str());
    if let Some(json) = if is_json { Some(text.clone()) } else { fenced_payload(&text) } {
        ensure!(given.is_none(), "a payload takes no --class or --signature");
        return payload::read(&json);
    }
    ensure!(
        text.len() as u64 <= MAX_STATEMENT,
        "over the limit of {} MB for a statement",
        MAX_STATEMENT / MB
    );
    // The sites' strings are ASCII, so a non-breaking space is always a browser's doing.
    let text = text.replace('\u{a0}', " ");
    let is_leetcode =
        given.is_none() && leetcode::is_meant(&text) && !statement::has_signature(&text);
    Ok(vec![if is_leetcode { leetcode::read(&text)? } else { statement::read(&text, given)? }])
}

/// The payload that a text has in a Markdown fence, if it has one. Its lines keep their numbers.
fn fenced_payload(text: &str) -> Option<String> {
    let fence = text.find(['`', '~'])?;
    let start = fence + text[fence..].find(['{', '['])?;
    let json = &text[start..];
    let json = &json[..=json.rfind(['}', ']'])?];
    let is_a_payload = json.contains("\"name\"") && regex!(r#""tests"\s*:"#).is_match(json);
    is_a_payload.then(|| "\n".repeat(line_of(text, start) - 1) + json)
}

fn read_source(source: &Path, given: Option<&Draft>) -> Result<Vec<Draft>> {
    if source != Path::new("-") {
        if !source.exists() || source.is_dir() {
            let word = source.file_stem().unwrap_or_default().to_string_lossy();
            let class = names::structure(&names::slug(&word));
            bail!(
                "{}: there is no such file. A source is a saved statement or payload, or `-` for a \
                 paste. For a blank problem, use one of these:\n    just new --class {class} --stdin\n    \
                 just new --class {class} --signature 'int solve(int[] a)'",
                shown(source)
            );
        }
        return parse(&files::read_file(source, MAX_SOURCE)?, given).with_context(|| shown(source));
    }
    if io::stdin().is_terminal() {
        eprintln!(
            "Paste the statement, with its Rust stub if it is from LeetCode, then press {} on an empty line.",
            workspace::platform::END_OF_INPUT
        );
    }
    let bytes = files::read_limited(io::stdin(), 0, MAX_SOURCE);
    bytes.and_then(|bytes| parse(&bytes, given)).context("standard input")
}

fn show(read: &[Result<Vec<Draft>>]) -> Result<ExitCode> {
    for source in read {
        if let Err(error) = source {
            writeln!(io::stdout(), "{}", serde_json::json!({ "error": format!("{error:#}") }))?;
        }
        for draft in source.iter().flatten() {
            writeln!(io::stdout(), "{}", preview::to_json(draft))?;
            draft.notes.iter().for_each(|note| eprintln!("warning: {}: {note}", draft.class));
        }
    }
    Ok(cli::status(read.iter().all(Result::is_ok)))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Made(Member),
    AlreadyThere,
    Failed,
}

/// Makes each problem's crate, and tells the user how each went.
pub fn make(
    workspace: &Workspace,
    drafts: &[Draft],
    folder: &Folder,
    name: Option<&str>,
) -> Result<Vec<Outcome>> {
    let transaction = Transaction::begin(workspace)?;
    let mut places = Places::load(workspace, folder)?;
    let mut make_one = |draft| match places.choose(draft, name)? {
        Place::Present(member) => {
            eprintln!("{member} is already here, and is left as it is");
            Ok(Outcome::AlreadyThere)
        }
        Place::Free { member, package } => {
            let (files, testdata) =
                (render::package(workspace, draft, &package)?, render::testdata(draft)?);
            install::add(workspace, &transaction, &member, &files, &testdata)?;
            places.take(&member, &package, draft.origin.clone());
            announce(draft, &member);
            anyhow::Ok(Outcome::Made(member))
        }
    };
    let mut outcomes = Vec::new();
    for draft in drafts {
        outcomes.push(make_one(draft).unwrap_or_else(|error| {
            eprintln!("error: {error:#}");
            Outcome::Failed
        }));
    }
    if outcomes.iter().any(|outcome| matches!(outcome, Outcome::Made(_))) {
        transaction.update_lock_file();
    }
    Ok(outcomes)
}

fn announce(draft: &Draft, member: &Member) {
    let (count, cases) = match &draft.shape {
        Shape::Class { examples, .. } => (examples.len(), member.testdata().join("examples.txt")),
        Shape::Stdio { samples } => (samples.len(), member.testdata()),
    };
    let (limits, cases) = (draft.settings.limits, shown(&cases));
    let (time, memory) = (limits.time.as_millis(), limits.memory / MB);
    let method = format!("{}::{}", names::structure(&draft.class), draft.rust_method());
    let saved = if draft.settings.interactive {
        format!("no cases yet; {count} sample conversation(s), which cannot be run, are in {cases}")
    } else {
        format!("{count} example(s) in {cases}")
    };
    say(format_args!("made {member} ({time} ms, {memory} MB), with {saved}"));
    say(format_args!(
        "next: write {method} in {}, then `just test {member}`",
        shown(&member.folder.join("src/lib.rs"))
    ));
    if draft.settings.interactive {
        let tests = shown(&member.folder.join("tests/cases.rs"));
        say(format_args!("it is interactive: write the other side in {tests}, and add a hidden input with `just case {member}`"));
    } else if count == 0 {
        eprintln!(
            "warning: there are no samples or examples, so its test fails until you put some in {cases} \
             or `just case {member}` adds one; `just bundle {member} --no-cases` bundles it without"
        );
    }
    for note in &draft.notes {
        eprintln!("warning: {note}");
    }
}
