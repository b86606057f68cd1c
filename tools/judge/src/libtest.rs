//! The part of libtest's command line that `cargo test` and nextest use, and the flags by which
//! the tools drive the same test programs.
//!
//! `libtest-mimic` does the first half, but needs `syn`, which `just test` must not build.

use crate::report::say;
use anyhow::Result;
use lexopt::prelude::*;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

#[derive(Debug, Default)]
pub(crate) struct Options {
    pub list: bool,
    pub only_ignored: bool,
    pub threads: Option<usize>,
    pub filters: Vec<String>,
    exact: bool,
    skips: Vec<String>,
    /// Set by the tools: the folder in which to leave the outcome.
    pub tally: Option<PathBuf>,
    pub cases: Option<PathBuf>,
    /// A submission to judge in place of the crate's program.
    pub program: Option<PathBuf>,
    /// Whether a class fails by printing, as it does where its output is the answer.
    pub strict: bool,
    pub seed: Option<u64>,
    pub runs: Option<usize>,
    pub size: Option<usize>,
}

impl Options {
    pub fn parse() -> Result<Self> {
        let (mut options, mut parser) = (Self::default(), lexopt::Parser::from_env());
        while let Some(argument) = parser.next()? {
            match argument {
                Value(filter) => options.filters.push(filter.string()?),
                Long("list") => options.list = true,
                Long("ignored") => options.only_ignored = true,
                Long("exact") => options.exact = true,
                Long("skip") => options.skips.push(parser.value()?.string()?),
                Long("test-threads") => options.threads = Some(parser.value()?.parse()?),
                Long("tally") => options.tally = Some(parser.value()?.into()),
                Long("cases") => options.cases = Some(parser.value()?.into()),
                Long("program") => options.program = Some(parser.value()?.into()),
                Long("strict") => options.strict = true,
                Long("seed") => options.seed = Some(parser.value()?.parse()?),
                Long("runs") => options.runs = Some(parser.value()?.parse()?),
                Long("size") => options.size = Some(parser.value()?.parse()?),
                Long("format" | "color" | "logfile") | Short('Z') => drop(parser.value()?),
                Long("nocapture" | "no-capture" | "show-output" | "include-ignored")
                | Long("quiet" | "test" | "bench")
                | Short('q') => {}
                _ => return Err(argument.unexpected().into()),
            }
        }
        Ok(options)
    }

    /// Whether the filters let this test through.
    pub fn selects(&self, name: &str) -> bool {
        let matches =
            |filter: &String| if self.exact { name == filter } else { name.contains(filter) };
        (self.filters.is_empty() || self.filters.iter().any(matches))
            && !self.skips.iter().any(matches)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Counts {
    pub passed: usize,
    pub failed: usize,
    pub ignored: usize,
    pub filtered: usize,
}

impl Counts {
    /// Prints libtest's closing line, and gives its exit status.
    pub fn close(&self, start: Instant) -> ExitCode {
        let Self { passed, failed, ignored, filtered } = self;
        say(format_args!(
            "\ntest result: {}. {passed} passed; {failed} failed; {ignored} ignored; 0 measured; \
             {filtered} filtered out; finished in {:.2}s\n",
            if *failed == 0 { "ok" } else { "FAILED" },
            start.elapsed().as_secs_f64(),
        ));
        ExitCode::from(if *failed == 0 { 0 } else { 101 })
    }
}
