//! What a solution's source shows will go wrong on the judge, even if its cases do not.

use anyhow::{bail, Result};
use common_runtime::source::tokens;
use common_runtime::StreamUse;
use std::path::Path;
use workspace::files::{first_place, rust_sources};
use workspace::settings::NamedFiles;

/// Fails if a solution starts a thread.
pub(crate) fn refuse_threads(folder: &Path, judge: &str) -> Result<()> {
    let spawns =
        |line: &[&str]| line.windows(2).any(|it| matches!(it, ["spawn" | "spawn_scoped", "("]));
    let place =
        first_line(folder, spawns).filter(|_| tokens(&own_source(folder)).contains(&"thread"));
    if let Some(place) = place {
        bail!("{place}: {judge} allows no threads; call the function directly, as the stack is large already");
    }
    Ok(())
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
    first_place(&folder.join("src"), |text| {
        text.lines().position(|line| is_wanted(&tokens(line))).map(|index| index + 1)
    })
}
