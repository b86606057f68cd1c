//! Judges a suite on every core, and words each result.

use super::libtest::Status;
use super::scores::Scores;
use crate::cases::{Broken, Case, Suite};
use crate::job::{Outcome, Summary};
use crate::parallel;
use crate::problem::{NotSolved, Problem};
use crate::report::{self, section};
use crate::verdict::{Ruling, Run, Usage, Verdict};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use workspace::display::paint;
use workspace::files;

/// Cases past this many get their line and no details, so that the first failures stay on screen.
const MAX_DETAILS: usize = 10;
/// How many cases have their warnings shown, as one warning usually comes with every case.
const MAX_WARNED_OF: usize = 3;

/// How to judge.
#[derive(Default)]
pub(crate) struct Judging {
    /// How many cases run at once. `None` is one for each core.
    pub threads: Option<usize>,
    /// Whether a class fails by printing, as it does where its output is the answer.
    pub strict: bool,
    pub stops_at_failure: bool,
    /// Where scores are noted, if they are to be shown.
    pub scores: Option<Scores>,
}

impl Judging {
    /// Calls `show` with the name, status and text of each broken file and each case, in order.
    /// A problem that could not be opened has only its error in `suite`.
    pub fn run(
        &mut self,
        problem: Option<&Problem>,
        suite: &Suite,
        mut show: impl FnMut(&str, Status, &str),
    ) -> Tally {
        let mut tally = Tally {
            cases: suite.cases.len(),
            is_empty: suite.is_empty,
            summary: Summary { warnings: suite.warnings.clone(), ..Summary::default() },
            ..Tally::default()
        };
        for Broken { name, error } in &suite.broken {
            if error.is::<NotSolved>() {
                tally.is_unfinished = true;
                show(name, Status::Failed, &error.to_string());
            } else {
                tally.errors += 1;
                show(name, Status::Failed, &format!("{} {error:#}", paint(false, "error:")));
            }
        }
        let Some(problem) = problem else { return tally };
        let width = suite.cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
        let strict = self.strict;
        let outputs = self.scores.as_ref().map(|scores| scores.outputs.clone());
        let judge = |index: usize| {
            let mut run = problem.judge(&suite.cases[index])?;
            let is_answer_polluted =
                problem.runner.kind.signature().is_some() && !run.stray.is_empty();
            if strict && !run.verdict.is_failure() && is_answer_polluted {
                let cause = "a judge would read what it prints as part of the answer";
                run.rule(Ruling::new(Verdict::WrongAnswer, cause));
            }
            if let Some(folder) = &outputs {
                files::write_file(&output_file(folder, &suite.cases[index]), &run.answer)?;
            }
            // Results may queue up behind a slow case, and an answer may be large.
            anyhow::Ok(Run { answer: Vec::new(), ..run })
        };
        let threads = self.threads.unwrap_or_else(parallel::cores);
        let count = if self.stops_at_failure && tally.errors > 0 { 0 } else { suite.cases.len() };
        tally.left = tally.cases;
        let _ = parallel::in_order(count, threads, judge, |index, run| {
            let case = &suite.cases[index];
            tally.left -= 1;
            let run = run.and_then(|run| {
                let scores = self.scores.as_mut().filter(|_| run.verdict != Verdict::Unchecked);
                let score = run.score.filter(|_| run.verdict == Verdict::Accepted);
                let remark = scores.map(|scores| scores.record(case, score)).transpose()?;
                Ok((run, remark.flatten()))
            });
            match run {
                Ok((run, remark)) => {
                    let status = match run.verdict {
                        Verdict::Accepted => Status::Passed,
                        Verdict::Unchecked => Status::Ignored,
                        _ => Status::Failed,
                    };
                    let details = remark.map_or(String::new(), |it| format!("  {it}"))
                        + &tally.add(problem, case, &run);
                    let (name, verdict) = (&case.name, report::verdict(run.verdict));
                    show(
                        name,
                        status,
                        &format!("{name:<width$}  {verdict} {:5}{details}", run.usage),
                    );
                }
                Err(error) => {
                    tally.errors += 1;
                    let text = format!("{} {}: {error:#}", paint(false, "error:"), case.location);
                    show(&case.name, Status::Failed, &text);
                }
            }
            let has_failed = tally.errors > 0 || tally.verdicts.keys().any(|it| it.is_failure());
            if self.stops_at_failure && has_failed {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        let to_score = tally.cases - tally.count(Verdict::Unchecked);
        tally.total = self.scores.as_mut().map(|scores| scores.record_total(to_score));
        tally
    }
}

/// The case `in::0000` has `out/0000.txt`, as a contest's visualiser expects.
fn output_file(folder: &Path, case: &Case) -> PathBuf {
    let parts = case.name.split("::").map(|part| if part == "in" { "out" } else { part });
    folder.join(Vec::from_iter(parts).join("/") + ".txt")
}

#[derive(Default)]
pub(crate) struct Tally {
    cases: usize,
    verdicts: BTreeMap<Verdict, usize>,
    /// How many of the unchecked cases have an answer that is not the only right one.
    differing: usize,
    errors: usize,
    /// How many cases were not run, after a failure.
    left: usize,
    total: Option<String>,
    is_empty: bool,
    is_unfinished: bool,
    most: Usage,
    /// The parts of the summary that are gathered case by case.
    pub summary: Summary,
    cases_warned_of: usize,
    failures_shown: usize,
    hints: BTreeSet<String>,
    prints_shown: usize,
}

impl Tally {
    /// Counts a run, and gives what to show under its line.
    fn add(&mut self, problem: &Problem, case: &Case, run: &Run) -> String {
        *self.verdicts.entry(run.verdict).or_default() += 1;
        self.differing += usize::from(run.both_answers.is_some());
        if run.both_answers.is_some() && self.differing <= MAX_DETAILS {
            self.summary.comparisons.push(format!(
                "{} is unchecked{}",
                case.name,
                report::both_answers(run)
            ));
        }
        self.summary.has_failed_a_comparison |=
            run.difference.is_some() && run.hint.is_none() && problem.validator.checker.is_none();
        self.summary.has_other_function_failed |= run.is_of_other_function;
        if !run.warnings.is_empty() && self.cases_warned_of < MAX_WARNED_OF {
            self.cases_warned_of += 1;
            self.summary
                .warnings
                .extend(run.warnings.iter().map(|it| format!("{}: {it}", case.location)));
        }
        self.most.time = self.most.time.max(run.usage.time);
        self.most.memory = self.most.memory.max(run.usage.memory);
        let (kind, place) = (&problem.runner.kind, section("case", &case.location.to_string()));
        if !run.verdict.is_failure() {
            let prints = if self.prints_shown < MAX_DETAILS {
                report::both_answers(run) + &report::prints(kind, run)
            } else {
                String::new()
            };
            self.prints_shown += usize::from(!prints.is_empty());
            return prints;
        }
        if run.verdict == Verdict::Unsolved && self.count(Verdict::Unsolved) > 1 {
            return String::new();
        }
        if let Some(hint) = &run.hint {
            // A setting that is missing fails case after case in the same way.
            if !self.hints.insert(hint.clone()) {
                return String::new();
            }
        }
        if self.failures_shown == MAX_DETAILS {
            return place;
        }
        self.failures_shown += 1;
        self.summary.crashes.extend((run.verdict == Verdict::Crash).then(|| case.name.clone()));
        place + &section("input", &report::input(kind, &case.input)) + &report::failure(kind, run)
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.verdicts.get(&verdict).copied().unwrap_or(0)
    }

    /// Whether nothing failed but by a limit on time or output.
    pub fn is_only_over_limits(&self) -> bool {
        let is_a_limit = |verdict| matches!(verdict, Verdict::TimeLimit | Verdict::OutputLimit);
        self.errors == 0 && self.verdicts.keys().all(|&it| !it.is_failure() || is_a_limit(it))
    }

    pub fn outcome(&self) -> Outcome {
        let is_real = |verdict: &Verdict| verdict.is_failure() && *verdict != Verdict::Unsolved;
        if self.is_empty {
            Outcome::NoCases
        } else if self.errors > 0 || self.verdicts.keys().any(is_real) {
            Outcome::Failed
        } else if self.is_unfinished || self.count(Verdict::Unsolved) > 0 {
            Outcome::Unsolved
        } else if self.count(Verdict::Accepted) + self.differing == 0 {
            Outcome::NoCases
        } else {
            Outcome::Passed
        }
    }

    /// The counts. Cases with no answer are not among those that could be accepted.
    pub fn line(&self) -> String {
        let outcome = self.outcome();
        if self.cases == 0 {
            let what = match outcome {
                Outcome::Unsolved => "not solved yet",
                Outcome::NoCases => "no cases",
                Outcome::Passed | Outcome::Failed => "no case was run",
            };
            return paint(false, what);
        }
        let checked = self.cases - self.count(Verdict::Unchecked);
        let mut line = format!("{} of {checked} accepted", self.count(Verdict::Accepted));
        for (verdict, count) in self.verdicts.iter().filter(|entry| *entry.0 != Verdict::Accepted) {
            line += &format!(", {count} {verdict}");
        }
        if self.errors > 0 {
            line += &format!(", {} error(s)", self.errors);
        }
        if self.left > 0 {
            line += &format!(", {} not run", self.left);
        }
        if self.differing > 0 {
            line += &format!(
                "; answers are not unique, so check the {} that differ yourself",
                self.differing
            );
        }
        if outcome == Outcome::NoCases {
            line += "; no case has an answer, so this does not count as a pass";
        }
        let total = self.total.as_ref().map(|total| format!("; {total}")).unwrap_or_default();
        format!("{} (at most {}){total}", paint(outcome == Outcome::Passed, line), self.most)
    }
}
