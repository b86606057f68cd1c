//! The part of libtest's command line and output that `cargo test`, nextest and rust-analyzer use.
//!
//! `libtest-mimic` does this, but needs `syn`, which `just test` must not build.

use anyhow::Result;
use lexopt::prelude::*;
use std::process::ExitCode;
use std::time::Instant;
use workspace::display::say;
use workspace::json::Json;

const USAGE: &str = "usage: cargo test --package PROBLEM -- [FILTER...] [OPTION...]

    --list            name the tests, and run none
    --exact           a filter is a whole name
    --skip FILTER     leave out the tests that match
    --test-threads N  run so many at once
    --format json     print libtest's JSON events

libtest's other flags are taken, and change nothing.";
/// The flags of libtest that take no value and change nothing here.
const WITHOUT_EFFECT: &str = "nocapture no-capture show-output include-ignored quiet test bench \
    report-time ensure-time shuffle exclude-should-panic force-run-in-process fail-fast";
/// The test that `cases!` and `stress!` declare. An editor offers to run it, or the module `cases`.
const DECLARED_TEST: &str = "needs_its_own_harness";
const FAILED_STATUS: u8 = 101;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Passed,
    Failed,
    Ignored,
}

#[derive(Debug, Default)]
pub(crate) struct Options {
    pub list: bool,
    pub only_ignored: bool,
    pub threads: Option<usize>,
    pub is_json: bool,
    filters: Vec<String>,
    exact: bool,
    skips: Vec<String>,
}

impl Options {
    /// `None` if only help was asked for, which is then given.
    pub fn parse() -> Result<Option<Self>> {
        let (mut options, mut parser) = (Self::default(), lexopt::Parser::from_env());
        while let Some(argument) = parser.next()? {
            match argument {
                Value(filter) => options.filters.push(filter.string()?),
                Long("list") => options.list = true,
                Long("ignored") => options.only_ignored = true,
                Long("exact") => options.exact = true,
                Long("skip") => options.skips.push(parser.value()?.string()?),
                Long("test-threads") => options.threads = Some(parser.value()?.parse()?),
                Long("format") => options.is_json = parser.value()? == "json",
                Long("help") | Short('h') => {
                    say(USAGE);
                    return Ok(None);
                }
                Long("color" | "logfile" | "shuffle-seed") | Short('Z') => drop(parser.value()?),
                Long(flag) if WITHOUT_EFFECT.split(' ').any(|known| known == flag) => {
                    drop(parser.optional_value())
                }
                Short('q') => {}
                _ => return Err(argument.unexpected().into()),
            }
        }
        Ok(Some(options))
    }

    /// Whether the filters let this test through.
    pub fn selects(&self, name: &str) -> bool {
        let matches =
            |filter: &String| if self.exact { name == filter } else { name.contains(filter) };
        let means_all = |filter: &String| {
            filter.rsplit("::").next() == Some(DECLARED_TEST) || filter == "cases" && !self.exact
        };
        (self.filters.is_empty() || self.filters.iter().any(|it| matches(it) || means_all(it)))
            && !self.skips.iter().any(matches)
    }

    pub fn show_list(&self, names: &[&str]) -> ExitCode {
        if !self.is_json {
            for name in names {
                say(format_args!("{name}: test"));
            }
            return ExitCode::SUCCESS;
        }
        announce("suite", "discovery", &[]);
        for name in names {
            announce("test", "discovered", &[("name", string(name)), ("ignore", false.into())]);
        }
        let totals =
            [("tests", names.len()), ("benchmarks", 0), ("total", names.len()), ("ignored", 0)];
        announce("suite", "completed", &totals.map(|(key, total)| (key, count(total))));
        ExitCode::SUCCESS
    }
}

fn string(text: impl ToString) -> Json {
    Json::String(text.to_string())
}

fn count(number: usize) -> Json {
    Json::Number(number as f64)
}

/// Prints one of libtest's JSON events, about the suite or about a test.
fn announce(about: &str, event: &str, details: &[(&str, Json)]) {
    let spell = |(key, value): &(&str, Json)| {
        format!(",\"{key}\":{}", value.stringify().unwrap_or_default())
    };
    say(format_args!(
        r#"{{"type":"{about}","event":"{event}"{}}}"#,
        String::from_iter(details.iter().map(spell))
    ));
}

/// A run of tests, shown as text or as JSON events.
pub(crate) struct Session {
    is_json: bool,
    start: Instant,
    statuses: Vec<Status>,
    filtered: usize,
}

impl Session {
    pub fn open(options: &Options, selected: usize, filtered: usize) -> Self {
        if options.is_json {
            announce("suite", "started", &[("test_count", count(selected))]);
        }
        Self { is_json: options.is_json, start: Instant::now(), statuses: Vec::new(), filtered }
    }

    /// A line that belongs to no test.
    pub fn remark(&self, line: &str) {
        if self.is_json {
            eprintln!("{}", anstream::adapter::strip_str(line));
        } else {
            say(line);
        }
    }

    pub fn record(&mut self, name: &str, status: Status, text: &str) {
        self.statuses.push(status);
        if !self.is_json {
            return say(text);
        }
        let event = match status {
            Status::Passed => "ok",
            Status::Failed => "failed",
            Status::Ignored => "ignored",
        };
        announce("test", "started", &[("name", string(name))]);
        announce(
            "test",
            event,
            &[("name", string(name)), ("stdout", string(anstream::adapter::strip_str(text)))],
        );
    }

    /// Prints libtest's closing line, and gives its exit status.
    pub fn close(self) -> ExitCode {
        let with = |wanted| self.statuses.iter().filter(|&&status| status == wanted).count();
        let [passed, failed, ignored] = [Status::Passed, Status::Failed, Status::Ignored].map(with);
        let (filtered, seconds) = (self.filtered, self.start.elapsed().as_secs_f64());
        if self.is_json {
            let totals = [
                ("passed", passed),
                ("failed", failed),
                ("ignored", ignored),
                ("measured", 0),
                ("filtered_out", filtered),
            ];
            let mut details = Vec::from(totals.map(|(key, total)| (key, count(total))));
            details.push(("exec_time", seconds.into()));
            announce("suite", if failed == 0 { "ok" } else { "failed" }, &details);
        } else {
            say(format_args!(
                "\ntest result: {}. {passed} passed; {failed} failed; {ignored} ignored; 0 measured; \
                 {filtered} filtered out; finished in {seconds:.2}s\n",
                if failed == 0 { "ok" } else { "FAILED" },
            ));
        }
        ExitCode::from(if failed == 0 { 0 } else { FAILED_STATUS })
    }
}
