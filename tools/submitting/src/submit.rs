//! `just submit`: bundle, then hand the file to the user's own command for the judge.

use crate::bundle::{self, Purpose, Request};
use anyhow::{bail, ensure, Context, Result};
use std::process::{Child, Command, ExitCode};
use workspace::cli::Recipe;
use workspace::display::shown;
use workspace::files::{self, MB};
use workspace::judges::Judge;
use workspace::platform::program_named;
use workspace::{Member, Workspace};

pub const RECIPE: Recipe = Recipe {
    name: "submit",
    usage: "usage: just submit [PROBLEM] [--again] [--judge NAME] [--no-main] [--no-prune]",
    run: submit,
};

/// The file in a problem's folder that has a fingerprint of each text that may have been sent.
const RECORD: &str = ".submitted";

fn submit(workspace: &Workspace, parser: lexopt::Parser) -> Result<ExitCode> {
    let request = Request::parse(workspace, parser, Purpose::Send)?;
    let (url, words) = (url_of(&request.problem)?, command_of(&request.judge)?);
    let submission = bundle::make(workspace, &request)?;
    eprintln!("{}", submission.summary);

    // The command may read the file at any time, so no other text ever has this path.
    let fingerprint = files::fingerprint(format!("{url}\n{}", submission.text).as_bytes());
    let file = submission.write(workspace, &format!(".sent/{fingerprint}"))?;
    let edition = submission.edition.context("it was not verified")?.to_string();
    let values = [
        ("url", url.as_str()),
        ("id", id_of(&url)),
        ("file", &file.to_string_lossy()),
        ("edition", &edition),
    ];
    let name = &words[0];
    let mut command = Command::new(program_named(name, &workspace.root));
    for word in &words[1..] {
        command.arg(fill(word, &values)?);
    }
    let start = || {
        eprintln!("sending {} to {url} with `{name}`", request.problem);
        let started = command.current_dir(&workspace.root).spawn();
        started.with_context(|| format!("cannot start `{name}`, so nothing was sent"))
    };
    let status = start_on_record(workspace, &request, &fingerprint, start)?.wait()?;
    ensure!(
        status.success(),
        "`{name}` ended with {status}. It may have been sent all the same, as some tools end so on \
         any verdict but accepted. Look at the judge; if it is not there, `--again` sends it once more"
    );
    Ok(ExitCode::SUCCESS)
}

/// Records a text before its command starts, as nothing that happens later proves that it was not
/// sent. The lock keeps two commands from both finding it new, and is not held until the verdict.
fn start_on_record(
    workspace: &Workspace,
    Request { problem, may_repeat, .. }: &Request,
    fingerprint: &str,
    start: impl FnOnce() -> Result<Child>,
) -> Result<Child> {
    let _lock = files::lock(&workspace.state().join("submit.lock"))?;
    let record = problem.folder.join(RECORD);
    let sent = files::read_text_if_any(&record, MB)?;
    ensure!(
        *may_repeat || !sent.contains(fingerprint),
        "the same text of {problem} was sent before, or may have been; `--again` sends it once more"
    );
    files::write_file(
        &record,
        format!("{}{fingerprint}\n", files::with_newline(&sent)).as_bytes(),
    )?;
    let started = start();
    if started.is_err() {
        files::write_file(&record, sent.as_bytes())?;
    }
    started
}

fn url_of(problem: &Member) -> Result<String> {
    let manifest = problem.manifest()?;
    let item = manifest.get(&["package", "metadata", "source", "url"]);
    let Some(url) = item.and_then(|item| item.as_str()).filter(|url| !url.is_empty()) else {
        bail!(
            "{problem} has no URL. Give it in {}:\n[package.metadata.source]\nurl = \"https://...\"",
            shown(&problem.manifest_path())
        );
    };
    ensure!(
        is_a_web_address(url),
        "{}: {url:?} is not a plain http or https address",
        manifest.place(item.and_then(|item| item.span()))
    );
    Ok(url.to_string())
}

/// The URL may come from a payload, so neither it nor its last part may pass for an option.
fn is_a_web_address(url: &str) -> bool {
    let rest = url.strip_prefix("https://").or(url.strip_prefix("http://"));
    rest.is_some_and(|rest| rest.starts_with(char::is_alphanumeric))
        && !url.contains(|letter: char| letter.is_whitespace() || letter.is_control())
        && !id_of(url).starts_with('-')
}

fn id_of(url: &str) -> &str {
    let path = url.split(['?', '#']).next().unwrap_or_default();
    path.trim_end_matches('/').rsplit('/').next().unwrap_or_default()
}

fn command_of(judge: &Judge) -> Result<&[String]> {
    let name = &judge.name;
    let table = if judge.is_listed {
        format!("under [{name}]")
    } else {
        format!("under a new table with hosts = [{name:?}]")
    };
    judge.submit.as_deref().with_context(|| {
        format!(
            "no command sends to {name}. In tools/judges.toml, add yours {table}:\n\
             submit = [\"submitter\", \"{{url}}\", \"rust\", \"{{file}}\"]"
        )
    })
}

/// Puts in each `{name}`'s value. What is put in is not read again.
fn fill(word: &str, values: &[(&str, &str)]) -> Result<String> {
    let mut pieces = word.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let (name, rest) = piece.split_once('}').unwrap_or_default();
        match values.iter().find(|value| value.0 == name) {
            Some((_, value)) => filled.extend([value, rest]),
            None if name.is_empty() || !name.chars().all(char::is_lowercase) => filled.extend(["{", piece]),
            None => bail!("tools/judges.toml: `submit` has {{{name}}}, but only {{url}}, {{id}}, {{file}} and {{edition}} are known"),
        }
    }
    Ok(filled)
}
