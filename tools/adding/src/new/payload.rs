//! What Competitive Companion sends: one problem, or an array of them.

use super::draft::{Draft, Sample, Shape};
use super::names;
use anyhow::{ensure, Context, Result};
use heck::ToUpperCamelCase;
use serde::Deserialize;
use text::clip;
use workspace::settings::{is_file_name, Limits};
use workspace::Origin;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a Competitive Companion payload")]
struct Payload {
    name: String,
    group: Option<String>,
    url: Option<String>,
    interactive: Option<bool>,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In megabytes.
    memory_limit: Option<f64>,
    tests: Vec<Sample>,
    input: Option<Stream>,
    output: Option<Stream>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Stream {
    #[serde(alias = "stdin", alias = "stdout")]
    Standard,
    File {
        #[serde(rename = "fileName")]
        name: String,
    },
    /// The newest file whose name matches a pattern: one that the user has downloaded.
    Regex {},
}

impl Stream {
    /// A name that could lead out of the folder in which a case runs is not taken.
    fn file(self, which: &str, notes: &mut Vec<String>) -> Option<String> {
        let Self::File { name } = self else { return None };
        if is_file_name(&name) {
            return Some(name);
        }
        notes.push(format!(
            "`{}` is not a plain file name, so standard {which} is used",
            clip(&name, 60)
        ));
        None
    }
}

pub fn read(json: &str) -> Result<Vec<Draft>> {
    let payloads = match json.trim_start().starts_with('[') {
        true => serde_json::from_str(json),
        false => serde_json::from_str(json).map(|payload: Payload| vec![payload]),
    };
    let payloads = payloads.context("not a Competitive Companion payload")?;
    ensure!(!payloads.is_empty(), "the array holds no problems");
    payloads.into_iter().map(draft).collect()
}

/// The units in which one kind of limit may come.
struct Units {
    field: &'static str,
    /// The largest number that a judge has in each unit, with the unit's name and its size in
    /// milliseconds or megabytes. The smaller numbers come first.
    ranges: &'static [(f64, &'static str, f64)],
}

const TIME: Units =
    Units { field: "timeLimit", ranges: &[(20.0, "seconds", 1000.0), (900_000.0, "ms", 1.0)] };
const MEMORY: Units = Units {
    field: "memoryLimit",
    ranges: &[
        (MAX_MB, "MB", 1.0),
        (MAX_MB * KB, "KB", 1.0 / KB),
        (MAX_MB * KB * KB, "bytes", 1.0 / (KB * KB)),
    ],
};
const MAX_MB: f64 = 8192.0;
const KB: f64 = 1024.0;

impl Units {
    /// A limit in milliseconds or megabytes, or `None` for the default.
    fn read(&self, given: Option<f64>, notes: &mut Vec<String>) -> Result<Option<u64>> {
        let field = self.field;
        let Some(given) = given.filter(|&given| given > 0.0) else {
            notes.push(format!("no usable `{field}` came, so the default is set"));
            return Ok(None);
        };
        let range = self.ranges.iter().find(|(largest, ..)| given <= *largest);
        let (_, unit, factor) = range
            .with_context(|| format!("its `{field}` of {given} is more than any judge has"))?;
        if *factor != 1.0 {
            notes.push(format!("its `{field}` of {given} is read as {unit}"));
        }
        Ok(Some(((given * factor).round() as u64).max(1)))
    }
}

fn draft(payload: Payload) -> Result<Draft> {
    let unanswered = payload.tests.iter().filter(|sample| sample.output.is_none()).count();
    let class = names::slug(&payload.name).to_upper_camel_case();
    let mut draft = Draft::new(class, Shape::Stdio { samples: payload.tests });
    if unanswered > 0 && payload.interactive != Some(true) {
        draft
            .notes
            .push(format!("{unanswered} sample(s) came with no output, and fail until you add it"));
    }
    let title = || format!("`{}`", clip(&payload.name, 60));
    let time = TIME.read(payload.time_limit, &mut draft.notes).with_context(title)?;
    let memory = MEMORY.read(payload.memory_limit, &mut draft.notes).with_context(title)?;

    let settings = &mut draft.settings;
    settings.limits = Limits::given(time, memory);
    settings.interactive = payload.interactive.unwrap_or(false);
    if matches!(payload.input, Some(Stream::Regex {})) {
        draft.notes.push(
            "its input is a file to download, so it is on standard input here: `just run < FILE`"
                .into(),
        );
    } else {
        settings.input_file =
            payload.input.and_then(|stream| stream.file("input", &mut draft.notes));
        settings.output_file =
            payload.output.and_then(|stream| stream.file("output", &mut draft.notes));
    }
    let (contest, url) = (payload.group.unwrap_or_default(), payload.url.unwrap_or_default());
    Ok(Draft { origin: Some(Origin { title: payload.name, contest, url }), ..draft })
}
