//! What a solution's source tells of how it uses the standard streams.

use anyhow::{bail, Result};
use common_runtime::{StreamUse, SHARE_STREAMS};
use plumbing::display::{shown, words};
use plumbing::files::{files_below, rust_sources};
use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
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

/// Whether the solution names a function or a macro from a file that uses the standard streams, or
/// from a file that names one of those in turn.
fn calls_a_library_that_uses_streams(problem: &Member) -> bool {
    let folders = problem.source_folders();
    let libraries = folders[1..].iter().filter(|folder| !folder.ends_with("common/runtime"));
    let files = libraries.flat_map(|folder| rust_sources(&folder.join("src")));
    let (users, others): (Vec<_>, Vec<_>) =
        files.partition(|file| StreamUse::of(file) != StreamUse::default());
    let mut names: HashSet<&str> = users.iter().flat_map(|file| defined_names(file)).collect();
    if names.is_empty() {
        return false;
    }
    let names_one =
        |file: &str, names: &HashSet<&str>| words(file).any(|word| names.contains(word));
    let callers = Vec::from_iter(others.iter().filter(|file| names_one(file, &names)));
    names.extend(callers.into_iter().flat_map(|file| defined_names(file)));
    rust_sources(&problem.folder.join("src")).any(|file| names_one(&file, &names))
}

/// The names of a file's functions and macros, but for `new`, which every solution has.
fn defined_names(file: &str) -> impl Iterator<Item = &str> {
    let pairs = words(file).zip(words(file).skip(1));
    let definitions = pairs.filter(|(keyword, _)| ["fn", "macro_rules"].contains(keyword));
    definitions.map(|(_, name)| name).filter(|&name| name != "new")
}

/// Fails if a solution writes to `out` and to a buffer of its own, as nothing can keep those in order.
pub(crate) fn refuse_second_buffer(folder: &Path) -> Result<()> {
    let source = Vec::from_iter(rust_sources(&folder.join("src"))).join("\n");
    let code = Vec::from_iter(source.lines().filter(|line| !is_comment(line))).join("\n");
    let Some(out) = used_output(&code) else { return Ok(()) };
    let used = StreamUse::of(&code);
    let is_a_buffer = |line: &str| {
        used.prints_or_exits && line.contains("fastout]")
            || used.writes && line.contains("BufWriter::") && !line.contains("File")
    };
    if let Some(place) = first_line(folder, is_a_buffer) {
        bail!(
            "{place}: what this buffers would come out of order with what `{out}` prints; remove it, \
             and print with `writeln!({out}, ..)`"
        );
    }
    Ok(())
}

/// The name of a parameter `&mut Output` through which the code prints.
fn used_output(code: &str) -> Option<&str> {
    let mut names = code.match_indices(": &mut ").filter_map(|(at, mark)| {
        let of_type = code[at + mark.len()..].trim_start_matches("common::");
        words(&code[..at]).next_back().filter(|_| words(of_type).next() == Some("Output"))
    });
    names.find(|name| {
        let is_named = |before: &str, after: &str| {
            let pattern = format!("{before}{name}{after}");
            let mut starts = code.match_indices(&pattern).map(|(at, _)| &code[..at]);
            starts.any(|it| {
                !before.is_empty() || !it.ends_with(|c: char| c.is_alphanumeric() || c == '_')
            })
        };
        let is_hidden = is_named("let mut ", " ") || is_named("let ", " ");
        !is_hidden && (is_named("", ".") || is_named("!(", ","))
    })
}

/// What to add to the verdict on a solution that waits, if it reads with proconio's usual macros.
pub(crate) fn waiting_hint(folder: &Path) -> Option<String> {
    rust_sources(&folder.join("src")).find(|source| source.contains("proconio"))?;
    let place = first_line(folder, |line| line.contains("input!") || line.contains("read_value!"))?;
    Some(format!(
        "\n{place}: this waits for the end of the input; write `input_interactive! {{ .. }}`"
    ))
}

/// The `file:line` of the solution's first line of code that is wanted.
fn first_line(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
    files_below(&folder.join("src")).find_map(|file| {
        let text = fs::read_to_string(&file).ok()?;
        let index = text.lines().position(|line| !is_comment(line) && is_wanted(line))?;
        Some(format!("{}:{}", shown(&file), index + 1))
    })
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with("//")
}
