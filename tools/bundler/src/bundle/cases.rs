//! Runs a problem's cases on its submission, and holds that against `just test`.

use super::verify::Compiled;
use super::{Purpose, Request};
use anyhow::{ensure, Context, Result};
use judge::job::{Digest, Outcome, Task};
use std::fmt::{self, Display};
use workspace::build::Build;

/// Says how many cases there are, if the submission passes them all in each of its builds.
pub fn run(request: &Request, build: &Build, editions: &[Compiled]) -> Result<String> {
    let Request { problem, judge, purpose, with_main, .. } = request;
    let programs = build
        .programs(problem)
        .inspect_err(|_| build.show_errors())
        .context("its cases did not run")?;
    let mut shown = Vec::new();
    let mut show = |warnings: &[String], comparisons: &[String]| {
        let warnings = warnings.iter().map(|warning| format!("warning: {warning}"));
        for text in warnings.chain(comparisons.iter().cloned()) {
            if !shown.contains(&text) {
                eprintln!("{text}");
                shown.push(text);
            }
        }
    };
    let mut digest = Digest::default();
    for (index, compiled) in editions.iter().enumerate() {
        let task = Task::Verify { strict: *with_main, output_limit: judge.output_limit };
        let (outcome, own) = task.run_with(&compiled.program(), problem, &programs)?;
        show(&own.warnings, &own.comparisons);
        ensure!(
            outcome == Outcome::Passed,
            CasesFail { digest: own, edition: (index > 0).then_some(compiled.edition) }
        );
        if own.unchecked >= digest.unchecked {
            digest = own;
        }
    }
    let mut passed = match (digest.accepted, digest.unchecked) {
        (accepted, 0) => format!("{accepted} of {accepted} cases passed"),
        (0, unchecked) => format!("NO answer was checked, {unchecked} unchecked"),
        (accepted, unchecked) => {
            format!("{accepted} of {accepted} cases passed, {unchecked} unchecked")
        }
    };

    // A judge's flags let an overflow wrap around in silence, so the checked build runs too.
    let task = Task::Summarise { stops_at_failure: false, keeps_scores: false };
    let (outcome, tested) = task.run(problem, &programs)?;
    show(&tested.warnings, &[]);
    let doubt = if outcome != Outcome::Passed {
        passed += ", BUT it fails `just test`";
        format!(
            "it passes as the judge builds it, but fails `just test`, which also checks for overflow \
             and runs `debug_assert!`:\n{}",
            report(&tested)
        )
    } else if digest.accepted < tested.accepted {
        passed += ", BUT it answers otherwise under `just test`";
        "an answer that matches its sample under `just test` differs as the judge builds it".into()
    } else {
        return Ok(passed);
    };
    ensure!(*purpose != Purpose::Send, "{doubt}\n`just copy` lets you paste it all the same");
    eprintln!("warning: {doubt}");
    Ok(passed)
}

fn report(digest: &Digest) -> String {
    let coloured = format!("{}\n{}", digest.failures, digest.line);
    anstream::adapter::strip_str(coloured.trim()).to_string()
}

/// The submission compiles, and only its cases stand in the way.
#[derive(Debug)]
pub struct CasesFail {
    digest: Digest,
    /// That in which it fails, if it has passed in another.
    edition: Option<u16>,
}

impl Display for CasesFail {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let place = self.edition.map_or(String::new(), |year| format!(" in edition {year}"));
        write!(f, "it does not pass its cases{place}:\n{}", report(&self.digest))?;
        if self.digest.has_failed_a_comparison {
            f.write_str(
                "\nif several answers are right, see \"Several right answers\" in docs/testing.md",
            )?;
        }
        Ok(())
    }
}

impl std::error::Error for CasesFail {}
