//! The `main` of a problem's `tests/cases.rs`.

use crate::cases::{Broken, Case, Suite};
use crate::libtest::{Counts, Options};
use crate::parallel;
use crate::problem::{Description, Problem};
use crate::process::Usage;
use crate::report::{self, paint, say, section};
use crate::tally::Tally;
use crate::text::shown;
use crate::verdict::{Run, Verdict};
use anyhow::{anyhow, Result};
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::time::Instant;

/// Cases past this many get their line and no details, so that the first failures stay on screen.
const MOST_DETAILS: usize = 10;

/// Lists or runs the cases, as the command line asks.
pub fn run_cases(description: Description) -> ExitCode {
    crate::command::exit_code(Options::parse().and_then(|options| run(description, &options)))
}

fn run(description: Description, options: &Options) -> Result<ExitCode> {
    let start = Instant::now();
    let (problem, mut suite) = match Problem::open(description) {
        Ok(mut problem) => {
            problem.program = options.program.clone().unwrap_or(problem.program);
            problem.testdata = options.cases.clone().unwrap_or(problem.testdata);
            let suite = Suite::load(&problem.testdata, &problem.kind);
            (Some(problem), suite)
        }
        Err(error) => (None, Suite::failing(error)),
    };

    let total = suite.cases.len() + suite.broken.len();
    let selects = |name: &str| options.selects(name) && !options.only_ignored;
    suite.cases.retain(|case| selects(&case.name));
    // Under `cargo test` a filter may be meant for another crate; under `just test` it is not, and
    // a broken file may hold the very case that it names.
    if options.tally.is_none() {
        suite.broken.retain(|broken| selects(&broken.name));
    } else if let (Some(problem), [], []) = (&problem, &suite.cases[..], &suite.broken[..]) {
        let (place, filter) = (shown(&problem.testdata), options.filters.join(" "));
        suite = Suite::failing(anyhow!("{place}: none of its {total} cases matches `{filter}`"));
    }
    if options.list {
        let names = suite.cases.iter().map(|case| &case.name);
        let names = names.chain(suite.broken.iter().map(|broken| &broken.name));
        names.for_each(|name| say(format_args!("{name}: test")));
        return Ok(ExitCode::SUCCESS);
    }

    let mut summary = Summary { errors: suite.broken.len(), ..Summary::default() };
    for Broken { error, .. } in &suite.broken {
        say(format_args!("{} {error:#}", paint(false, "error:")));
    }
    if let Some(problem) = &problem {
        judge_all(problem, &suite.cases, options, &mut summary);
    }
    let passed = summary.accepted();
    let failed = suite.cases.len() + suite.broken.len() - passed;
    match &options.tally {
        Some(folder) => Tally { passed, failed }.leave(folder).map(|()| ExitCode::SUCCESS),
        None => {
            let filtered = total - passed - failed;
            Ok(Counts { passed, failed, filtered, ignored: 0 }.close(start))
        }
    }
}

fn judge_all(problem: &Problem, cases: &[Case], options: &Options, summary: &mut Summary) {
    let Some(width) = cases.iter().map(|case| case.name.chars().count()).max() else { return };
    let judge = |index: usize| {
        let mut run = problem.judge(&cases[index])?;
        if options.strict && run.verdict == Verdict::Accepted && !run.stray.is_empty() {
            run.verdict = Verdict::WrongAnswer;
            run.cause = "a judge would read what it prints as part of the answer".to_string();
        }
        // Results may queue up behind a slow case, and an answer may be large.
        anyhow::Ok(Run { answer: Vec::new(), ..run })
    };
    let lanes = options.threads.unwrap_or_else(parallel::cores);
    let _ = parallel::in_order(cases.len(), lanes, judge, |index, run| {
        let case = &cases[index];
        match run {
            Ok(run) => {
                let (verdict, details) =
                    (report::verdict(run.verdict), summary.add(problem, case, &run));
                say(format_args!("{:<width$}  {verdict} {:5}{details}", case.name, run.usage));
            }
            Err(error) => {
                summary.errors += 1;
                say(format_args!("{} {}: {error:#}", paint(false, "error:"), case.location));
            }
        }
        ControlFlow::<()>::Continue(())
    });
    say(summary.line(&problem.name, cases.len()));
}

#[derive(Default)]
struct Summary {
    verdicts: BTreeMap<Verdict, usize>,
    errors: usize,
    most: Usage,
    failures_shown: usize,
    prints_shown: usize,
}

impl Summary {
    /// Counts a run, and gives what to show under its line.
    fn add(&mut self, problem: &Problem, case: &Case, run: &Run) -> String {
        let count = self.verdicts.entry(run.verdict).or_default();
        *count += 1;
        self.most.time = self.most.time.max(run.usage.time);
        self.most.memory = self.most.memory.max(run.usage.memory);
        let place = || section("case", &case.location.to_string());
        match run.verdict {
            Verdict::Accepted if self.prints_shown < MOST_DETAILS => {
                let prints = report::prints(&problem.kind, run);
                self.prints_shown += usize::from(!prints.is_empty());
                prints
            }
            Verdict::Accepted => String::new(),
            Verdict::Unsolved if *count > 1 => String::new(),
            _ if self.failures_shown == MOST_DETAILS => place(),
            _ => {
                self.failures_shown += 1;
                place()
                    + &section("input", &report::input(&problem.kind, &case.input))
                    + &report::failure(&problem.kind, run)
            }
        }
    }

    fn accepted(&self) -> usize {
        self.verdicts.get(&Verdict::Accepted).copied().unwrap_or(0)
    }

    fn line(&self, problem: &str, cases: usize) -> String {
        let accepted = self.accepted();
        let others = self.verdicts.iter().filter(|(&verdict, _)| verdict != Verdict::Accepted);
        let mut line = format!("{problem}: {accepted} of {cases} accepted");
        line.extend(others.map(|(verdict, count)| format!(", {count} {verdict}")));
        if self.errors > 0 {
            line += &format!(", {} error(s)", self.errors);
        }
        format!("{} (at most {})", paint(accepted == cases && self.errors == 0, line), self.most)
    }
}
