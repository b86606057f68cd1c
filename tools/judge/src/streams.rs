//! What a solution's source tells of how it uses the standard streams.

use anyhow::{bail, Result};
use common_runtime::source::tokens;
use common_runtime::{StreamUse, SHARE_STREAMS};
use plumbing::display::shown;
use plumbing::files::{files_below, rust_sources};
use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use workspace::settings::NamedFiles;
use workspace::Member;

/// The environment variables with which cargo's build of a solution can tell whether it must share the
/// standard streams. It reads its own source for that, and leaves its libraries to us.
pub fn solution_variables(problem: &Member) -> Vec<(&'static str, OsString)> {
    let mut variables = vec![("CARGO_MANIFEST_DIR", problem.folder.clone().into())];
    if calls_a_library_that_uses_streams(problem) {
        variables.push((SHARE_STREAMS, "1".into()));
    }
    variables
}

/// Whether the solution names a library's function or macro that uses the standard streams, itself or
/// through others.
fn calls_a_library_that_uses_streams(problem: &Member) -> bool {
    let folders = problem.source_folders();
    let libraries = folders[1..].iter().filter(|folder| !folder.ends_with("common/runtime"));
    let files = Vec::from_iter(libraries.flat_map(|folder| rust_sources(&folder.join("src"))));
    if files.iter().all(|file| StreamUse::of(file) == StreamUse::default()) {
        return false;
    }
    let files = Vec::from_iter(files.iter().map(|file| tokens(file)));
    let mut functions = Vec::from_iter(files.iter().flat_map(|file| functions(file)));
    let mut names = HashSet::new();
    // An import of `process` may stand anywhere in the file.
    let mut found = Vec::from_iter(functions.extract_if(.., |(_, body)| {
        StreamUse::of_tokens(body) != StreamUse::default()
            || body.windows(2).any(|it| it == ["exit", "("])
    }));
    while !found.is_empty() {
        names.extend(found.iter().map(|&(name, _)| name));
        let calls_one = |(_, body): &mut (_, &[&str])| body.iter().any(|word| names.contains(word));
        found = functions.extract_if(.., calls_one).collect();
    }
    let source = own_source(&problem.folder);
    tokens(&source).iter().any(|word| names.contains(word))
}

/// Each function or macro of a file, with the tokens up to the next. A `new` goes by the name of the
/// last struct before it, as every solution has that word.
fn functions<'a>(file: &'a [&'a str]) -> Vec<(&'a str, &'a [&'a str])> {
    let (mut functions, mut last_struct) = (Vec::new(), "new");
    for (index, body) in file.split(|token| ["fn", "macro_rules"].contains(token)).enumerate() {
        let name = body.iter().copied().find(|&token| token != "!").unwrap_or_default();
        if index > 0 && name.starts_with(char::is_alphabetic) {
            functions.push((if name == "new" { last_struct } else { name }, body));
        }
        last_struct = body.windows(2).rfind(|it| it[0] == "struct").map_or(last_struct, |it| it[1]);
    }
    functions
}

/// Fails if a solution prints in a way that nothing can keep together with what `out` prints.
pub(crate) fn check_printing(folder: &Path, files: &NamedFiles) -> Result<()> {
    let source = own_source(folder);
    let tokens = tokens(&source);
    let used = StreamUse::of_tokens(&tokens);
    let has = |line: &[&str], words: &[&str]| line.windows(words.len()).any(|it| it == words);
    if let Some(file) =
        files.output.as_ref().filter(|_| used.prints && tokens.contains(&"run_files"))
    {
        let prints = |line: &[&str]| has(line, &["print", "!"]) || has(line, &["println", "!"]);
        let place = first_line(folder, prints).unwrap_or_default();
        bail!("{place}: this prints to the screen, and the answer goes in {file}; write `writeln!(out, ..)`");
    }
    let Some(out) = used_output(&tokens) else { return Ok(()) };
    let is_a_buffer = |line: &[&str]| {
        let is_for_out = line.contains(&"File") || line.contains(&"Output");
        used.prints && has(line, &["fastout", "]"])
            || used.writes && has(line, &["BufWriter", ":", ":"]) && !is_for_out
    };
    if let Some(place) = first_line(folder, is_a_buffer) {
        bail!(
            "{place}: what this buffers would come out of order with what `{out}` prints; remove it, \
             and print with `writeln!({out}, ..)`"
        );
    }
    Ok(())
}

/// The name of an `Output` through which the code prints.
fn used_output<'a>(tokens: &[&'a str]) -> Option<&'a str> {
    let tokens = Vec::from_iter(tokens.iter().copied().filter(|it| !["common", ":"].contains(it)));
    let mut in_scope = None;
    for at in 0..tokens.len() {
        match tokens[at..] {
            [name, "&", "mut", "Output", ..] | [name, "=", "Output", "new", ..] => {
                in_scope = Some(name)
            }
            ["let", "mut", name, ..] | ["let", name, ..] if in_scope == Some(name) => {
                in_scope = None
            }
            ["fn", ..] => in_scope = None,
            [name, ".", ..] | ["!", "(", name, ..] if in_scope == Some(name) => return in_scope,
            _ => {}
        }
    }
    None
}

/// What to add to the verdict on a solution that waits, if it reads with proconio's usual macros.
pub(crate) fn waiting_hint(folder: &Path) -> Option<String> {
    tokens(&own_source(folder)).contains(&"proconio").then_some(())?;
    let waits =
        |line: &[&str]| line.windows(2).any(|it| matches!(it, ["input" | "read_value", "!"]));
    let place = first_line(folder, waits)?;
    Some(format!(
        "\n{place}: this waits for the end of the input; write `input_interactive! {{ .. }}`"
    ))
}

fn own_source(folder: &Path) -> String {
    Vec::from_iter(rust_sources(&folder.join("src"))).join("\n")
}

/// The `file:line` of the solution's first line whose tokens are wanted.
fn first_line(folder: &Path, is_wanted: impl Fn(&[&str]) -> bool) -> Option<String> {
    files_below(&folder.join("src")).find_map(|file| {
        let text = fs::read_to_string(&file).ok()?;
        let index = text.lines().position(|line| is_wanted(&tokens(line)))?;
        Some(format!("{}:{}", shown(&file), index + 1))
    })
}
