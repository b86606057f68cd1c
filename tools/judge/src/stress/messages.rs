//! What a stress run says of its result.

use super::search::Search;
use super::trial::{Fault, Fuzzer, Trial};
use crate::kind::Kind;
use crate::report::{self, section};
use std::time::Duration;
use workspace::display::paint;

/// A generator is dull if it gives fewer than one new input in so many, over its first runs.
const DULL_RATIO: usize = 20;
const FIRST_RUNS: usize = 2000;
/// The slowest input is shown if it took one part in so many of the time limit.
const SLOW_SHARE: u32 = 40;

/// What a run with no reference does not prove.
pub(super) fn caveat(fuzzer: &Fuzzer) -> Option<&'static str> {
    let validator = &fuzzer.problem.validator;
    if validator.has_several_answers
        && validator.checker.is_none()
        && fuzzer.problem.interactor.is_none()
    {
        Some("answers are not unique, so they are not checked: looking for crashes and slow inputs")
    } else if fuzzer.has_reference() || fuzzer.problem.interactor.is_some() {
        None
    } else if fuzzer.problem.needs_no_answer() {
        Some("no reference, so the checker judges alone, with the solution's answer as the expected one")
    } else {
        Some("no reference, so answers are not checked: looking for crashes and slow inputs")
    }
}

pub(super) fn passed(kind: &Kind, search: &Search, limit: Duration) -> String {
    let distinct = search.distinct.len();
    let mut text = format!(
        "{} in {}; {distinct} distinct inputs",
        paint(true, "no failure"),
        search.progress()
    );
    let is_slow = |trial: &&Trial| trial.solution.usage.time >= limit / SLOW_SHARE;
    if let Some(trial) = search.slowest.as_ref().filter(is_slow) {
        text += &section("slowest input", &kind.show_input(&trial.input));
    }
    if search.runs > 1 && (distinct == 1 || distinct * DULL_RATIO < search.runs.min(FIRST_RUNS)) {
        text += "\nwarning: the generator keeps giving the same input; does it use `random`?";
    }
    text
}

pub(super) fn failed(kind: &Kind, trial: &Trial) -> String {
    let (heading, culprit) = match (trial.fault, &trial.reference) {
        (Some(Fault::Reference(verdict)), Some(run)) => {
            (format!("the reference's fault: {verdict}"), run)
        }
        (Some(Fault::Generator), reference) => {
            let refuser =
                reference.as_ref().filter(|run| run.verdict == crate::verdict::Verdict::Refused);
            (
                "the generator's fault: its input is refused".to_string(),
                refuser.unwrap_or(&trial.solution),
            )
        }
        _ => (trial.solution.verdict.to_string(), &trial.solution),
    };
    paint(false, heading)
        + &section("input", &kind.show_input(&trial.input))
        + &section(
            "reference",
            &trial.reference.as_ref().map(|run| kind.show_answer(&run.answer)).unwrap_or_default(),
        )
        + &section("solution", &kind.show_answer(&trial.solution.answer))
        + &section("cause", &culprit.cause)
        + &report::conversation(culprit)
        + &report::prints(kind, culprit)
}
