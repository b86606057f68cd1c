//! What Competitive Companion sends: one problem, or an array of them.

use super::draft::{Draft, Sample, Shape};
use super::names;
use anyhow::{ensure, Context, Result};
use heck::ToUpperCamelCase;
use plumbing::display::clip;
use serde::Deserialize;
use workspace::settings::{is_file_name, Limits, MAX_MEMORY_MB, MAX_TIME_MS};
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
    Ok(payloads.into_iter().map(draft).collect())
}

fn draft(payload: Payload) -> Draft {
    let unanswered = payload.tests.iter().filter(|sample| sample.output.is_none()).count();
    let class = names::slug(&payload.name).to_upper_camel_case();
    let mut draft = Draft::new(class, Shape::Stdio { samples: payload.tests });
    if unanswered > 0 && payload.interactive != Some(true) {
        draft
            .notes
            .push(format!("{unanswered} sample(s) came with no output, and fail until you add it"));
    }
    let mut limit = |what, given: Option<f64>, max| {
        let usable =
            given.map(|given| given.ceil() as u64).filter(|given| (1..=max).contains(given));
        draft.notes.extend(
            usable.is_none().then(|| format!("no usable {what} limit came, so the default is set")),
        );
        usable
    };
    let (time, memory) = (
        limit("time", payload.time_limit, MAX_TIME_MS),
        limit("memory", payload.memory_limit, MAX_MEMORY_MB),
    );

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
    Draft { origin: Some(Origin { title: payload.name, contest, url }), ..draft }
}
