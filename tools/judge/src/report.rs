//! How runs are shown.

use crate::cases::Data;
use crate::process::{self, Usage};
use crate::solver::Kind;
use crate::text::{clip, excerpt, MB};
use crate::verdict::{Run, Verdict};
use pretty_assertions::StrComparison;
use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, IsTerminal, Write};

/// Prints a line, without its colours unless a terminal wants them. A closed pipe is no error.
pub(crate) fn say(line: impl Display) {
    let mut line = format!("{line}\n");
    if line.contains('\x1b')
        && (!io::stdout().is_terminal() || std::env::var_os("NO_COLOR").is_some())
    {
        let mut pieces = line.split('\x1b');
        let first = pieces.next().unwrap_or_default().to_string();
        line = pieces.fold(first, |plain, piece| plain + piece.split_once('m').map_or("", |p| p.1));
    }
    let _ = io::stdout().write_all(line.as_bytes());
}

/// Green or red.
pub(crate) fn paint(good: bool, text: impl Display) -> String {
    format!("\x1b[{}m{text}\x1b[0m", if good { 32 } else { 31 })
}

impl Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let megabytes = self.memory.map(|bytes| format!("{:.1}", bytes as f64 / MB as f64));
        let (time, width) = (self.time.as_secs_f64() * 1000.0, f.width().unwrap_or(0));
        write!(f, "{time:>width$.0} ms, {:>width$} MB", megabytes.as_deref().unwrap_or("?"))
    }
}

/// A titled, indented block; nothing if the body is empty.
pub(crate) fn section(title: &str, body: &str) -> String {
    match body.lines().count() {
        0 => String::new(),
        1 => format!("\n    {title}: {body}"),
        _ => format!("\n    {title}:\n        {}", body.replace('\n', "\n        ")),
    }
}

/// A class's arguments go on one line if they fit.
pub(crate) fn input(kind: &Kind, input: &Data) -> String {
    let bytes = match input {
        Data::File(path) if path.metadata().is_ok_and(|file| file.len() > MB) => {
            File::open(path).ok().and_then(|mut file| process::ends(&mut file, 4096).ok())
        }
        _ => input.bytes().ok().map(Into::into),
    };
    let text = String::from_utf8_lossy(bytes.as_deref().unwrap_or_default());
    match kind {
        Kind::Class(_) if text.len() <= 200 => clip(&text.trim_end().replace('\n', " "), 200),
        _ => excerpt(&text),
    }
}

/// What a program printed besides its answer.
pub(crate) fn prints(kind: &Kind, run: &Run) -> String {
    let title = match kind {
        Kind::Class(_) => "standard output (not the answer; debug with eprintln!, not println!)",
        Kind::Stdio => "output so far",
    };
    section(title, &run.stray) + &section("standard error", &run.stderr)
}

/// Why a run failed, with the diff and what it printed.
pub(crate) fn failure(kind: &Kind, run: &Run) -> String {
    let diff = run.difference.as_ref().map(|difference| {
        let diff = StrComparison::new(&difference.expected, &difference.actual).to_string();
        // Its own heading calls the two sides left and right.
        diff.split_once('\n').map_or("", |(_, lines)| lines).trim_end().to_string()
    });
    section("cause", &run.cause)
        + &section("diff, < expected, > yours", &diff.unwrap_or_default())
        + &prints(kind, run)
}

/// The verdict in its colour.
pub(crate) fn verdict(verdict: Verdict) -> String {
    paint(verdict == Verdict::Accepted, format_args!("{verdict:<14}"))
}
