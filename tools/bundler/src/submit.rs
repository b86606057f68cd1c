//! `just submit`: bundle, then hand the file to the user's own command for the judge.

use crate::bundle::{self, Purpose, Request};
use anyhow::{bail, ensure, Context, Result};
use plumbing::display::shown;
use plumbing::files::{self, MB};
use plumbing::platform::program_named;
use std::process::{Command, ExitCode};
use workspace::cli::Recipe;
use workspace::judges::Judge;
use workspace::{Member, Workspace};

pub const RECIPE: Recipe = Recipe {
    name: "submit",
    usage: "usage: just submit [PROBLEM] [--again] [--judge NAME] [--no-main] [--no-prune]",
    run: submit,
};

/// The file in a problem's folder that has a fingerprint of each text that was sent.
const RECORD: &str = ".submitted";

fn submit(workspace: &Workspace, parser: lexopt::Parser) -> Result<ExitCode> {
    let request = Request::parse(workspace, parser, Purpose::Send)?;
    let Request { problem, judge, .. } = &request;
    let (url, words) = (url_of(problem)?, command_of(judge)?);
    let submission = bundle::make(workspace, &request)?;
    eprintln!("{}", submission.summary);

    // Two commands at once must not both find that the text is new.
    let _lock = files::lock(&workspace.state().join("submit.lock"))?;
    let record = problem.folder.join(RECORD);
    let sent = if record.exists() { files::read_text(&record, MB)? } else { String::new() };
    let fingerprint = files::fingerprint(format!("{url}\n{}", submission.text).as_bytes());
    ensure!(
        request.may_repeat || !sent.contains(&fingerprint),
        "the same text of {problem} was sent before; `--again` sends it once more"
    );

    let file = submission.write(workspace)?;
    let edition = submission.edition.context("it was not verified")?.to_string();
    let values = [
        ("url", url.as_str()),
        ("id", id_of(&url)),
        ("file", &file.to_string_lossy()),
        ("edition", &edition),
    ];
    let arguments =
        words[1..].iter().map(|word| fill(word, &values)).collect::<Result<Vec<_>>>()?;
    let name = &words[0];
    let program = program_named(name, &workspace.root);
    eprintln!("sending {problem} to {url} with `{name}`");
    let status = Command::new(program).args(arguments).current_dir(&workspace.root).status();
    let status = status.with_context(|| format!("cannot start `{name}`, so nothing was sent"))?;
    ensure!(status.success(), "`{name}` failed ({status}), so this does not count as sent");
    files::write_file(&record, format!("{sent}{fingerprint}\n").as_bytes())?;
    Ok(ExitCode::SUCCESS)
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
