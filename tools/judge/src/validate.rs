//! Decides whether an answer is right: by comparing it, or by asking a checker.

use crate::cases::{Data, Expected, PackageRules};
use crate::running::{Referee, Runner};
use crate::verdict::{Ruling, Run, Verdict};
use anyhow::{Context, Result};
use text::compare::{self, AnyOrder, Lines, Rules};
use workspace::settings::{any_order_value, Limits, Protocol};

/// The tolerances that statements use, strictest first.
const USUAL_TOLERANCES: [f64; 4] = [1e-9, 1e-6, 1e-4, 1e-3];

pub(crate) struct Validator {
    pub rules: Rules,
    /// A checker, which replaces the comparison.
    pub checker: Option<Referee>,
    /// Whether, with no checker, an answer that differs is left for the user to judge.
    pub has_several_answers: bool,
    pub limits: Limits,
}

impl Validator {
    /// Gives its verdict to a run that has ended well.
    pub fn validate(
        &self,
        runner: &Runner,
        run: &mut Run,
        input: &Data,
        expected: &Expected,
        package: &PackageRules,
    ) -> Result<()> {
        let expected = match expected {
            Expected::Answer(answer) => Some(answer.bytes()?),
            Expected::ByReferee => None,
            Expected::Unchecked => {
                run.verdict = Verdict::Unchecked;
                return Ok(());
            }
        };
        let rules = Rules {
            ignore_case: self.rules.ignore_case && !package.is_case_sensitive,
            lines: if package.compares_lines { Lines::All } else { self.rules.lines },
            ..self.rules
        };
        let differs = |expected| runner.kind.difference(expected, &run.answer, rules);
        let (ruling, difference) = match (&self.checker, expected.as_deref()) {
            (Some(checker), expected) => {
                let ruling =
                    checker.check(&runner.workdir, input, expected, &run.answer, self.limits)?;
                let is_wrong = ruling.verdict == Verdict::WrongAnswer;
                let reads_answers = checker.protocol != Protocol::AtCoder;
                (ruling, expected.filter(|_| is_wrong && reads_answers).and_then(differs))
            }
            (None, expected) => {
                let expected =
                    expected.context("only a checker can judge this case, and there is none")?;
                let Some(difference) = differs(expected) else { return Ok(()) };
                if self.has_several_answers && !run.answer.trim_ascii().is_empty() {
                    run.verdict = Verdict::Unchecked;
                    run.both_answers =
                        Some([expected, &run.answer].map(|answer| runner.kind.show_answer(answer)));
                    return Ok(());
                }
                run.hint = if rules == self.rules {
                    self.hint(runner, expected, &run.answer)
                } else {
                    Some("its package asks for a stricter comparison than the settings".into())
                };
                let lines = [difference.note.clone(), run.hint.clone().unwrap_or_default()];
                (Ruling::new(Verdict::WrongAnswer, lines.join("\n").trim()), Some(difference))
            }
        };
        run.rule(ruling);
        run.difference = difference;
        Ok(())
    }

    /// What to say of an answer that differs only in line breaks, letter case, order or decimals.
    fn hint(&self, runner: &Runner, expected: &[u8], actual: &[u8]) -> Option<String> {
        let accepts = |rules| runner.kind.difference(expected, actual, rules).is_none();
        let within = |&tolerance: &f64| accepts(Rules { tolerance: Some(tolerance), ..self.rules });
        if accepts(Rules { lines: Lines::Ignored, ..self.rules }) {
            return Some(
                "the only difference is in line breaks, which count for this problem".into(),
            );
        }
        let orders = [AnyOrder::Outer, AnyOrder::Inner, AnyOrder::Both];
        let in_order = |&any_order: &AnyOrder| accepts(Rules { any_order, ..self.rules });
        let (what, setting) = if accepts(Rules { ignore_case: true, ..self.rules }) {
            ("letter case", "ignore-case = true".to_string())
        } else if let Some(any_order) = orders.into_iter().find(in_order) {
            ("order", format!("any-order = {}", any_order_value(any_order)))
        } else if compare::differ_in_whole_numbers(expected, actual) {
            return None;
        } else if let Some(tolerance) = USUAL_TOLERANCES.into_iter().find(within) {
            ("decimals", format!("tolerance = {tolerance:e}"))
        } else {
            return None;
        };
        Some(format!("the only difference is in {what}; if the statement allows that, set `{setting}` under [package.metadata.judge]"))
    }
}
