//! How runs are shown.

use crate::cases::Data;
use crate::kind::Kind;
use crate::verdict::{Run, Usage, Verdict};
use pretty_assertions::StrComparison;
use std::fmt::{self, Display};
use std::fs::File;
use text::excerpt;
use workspace::display::paint;
use workspace::files::{self, MB};

/// How much of each end of a large input is read to show it.
const INPUT_END: u64 = 4096;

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

pub(crate) fn input(kind: &Kind, input: &Data) -> String {
    let bytes = match input {
        Data::File(path) if input.size().is_ok_and(|size| size > MB) => {
            File::open(path).and_then(|mut file| files::head_and_tail(&mut file, INPUT_END)).ok()
        }
        _ => input.bytes().ok().map(Into::into),
    };
    kind.show_input(&String::from_utf8_lossy(bytes.as_deref().unwrap_or_default()))
}

/// What a program printed besides its answer.
pub(crate) fn prints(kind: &Kind, run: &Run) -> String {
    let lines =
        run.stderr.lines().filter(|line| !line.starts_with("note: run with `RUST_BACKTRACE"));
    let stderr = excerpt(&lines.collect::<Vec<_>>().join("\n"));
    section(kind.stray_title(), &run.stray) + &section("standard error", &stderr)
}

/// Two answers for the user to compare, if the run has those.
pub(crate) fn both_answers(run: &Run) -> String {
    let Some([expected, own]) = &run.both_answers else { return String::new() };
    section("one right answer", expected) + &section("yours", own)
}

/// The end of an interaction.
pub(crate) fn conversation(run: &Run) -> String {
    section("conversation, < to the solution, > from it", &run.conversation)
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
        + &conversation(run)
        + &prints(kind, run)
}

/// The verdict in its colour.
pub(crate) fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Unchecked => format!("{verdict:<14}"),
        _ => paint(verdict == Verdict::Accepted, format_args!("{verdict:<14}")),
    }
}
