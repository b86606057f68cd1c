//! Runs a problem's cases on its submission, and again with the checks that a judge leaves out.

use super::caller::Caller;
use super::verify::{Compiled, Compiler, Form};
use super::Request;
use anyhow::{bail, ensure, Context, Result};
use common_runtime::source::tokens;
use judge::job::{Outcome, Summary, Task};
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use workspace::build::Build;
use workspace::display::words;
use workspace::files::rust_sources;
use workspace::judges::Judge;

const HIDDEN_FAILURE: &str = "it passes as the judge builds it, but fails with the checks of `just test`, \
    such as those for overflow and `debug_assert!`. If a sum is meant to wrap, write `wrapping_add`";

const FAILURE_TOGETHER: &str = "it passes each case alone, but not all of them in one process, as the \
    judge runs them. A `static` or a `thread_local!` keeps what the last case left in it, so clear it as the method starts";

/// Says how many cases there are, if the submission `text` passes them all in each of its builds.
pub fn run(
    request: &Request,
    build: &Build,
    compiler: &Compiler,
    text: &str,
    editions: &[Compiled],
) -> Result<String> {
    let Request { problem, judge, caller, .. } = request;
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
    let judge_name = judge.is_listed.then(|| judge.name.clone());
    let verify = |compiled: &Compiled, is_checked| {
        let task = Task::Verify {
            strict: matches!(caller, Caller::Main),
            output_limit: judge.output_limit,
            is_checked,
            judge: judge_name.clone(),
        };
        task.run_with(&compiled.program(), problem, &programs)
    };
    let mut summary = Summary::default();
    for (index, compiled) in editions.iter().enumerate() {
        let (outcome, own) = verify(compiled, false)?;
        show(&own.warnings, &own.comparisons);
        if outcome != Outcome::Passed {
            let place = match index {
                0 => String::new(),
                _ => format!(" in edition {}", compiled.edition),
            };
            let stack = match caller {
                Caller::Unknown => " on the usual stack, which is all that it has without `main`",
                Caller::Main | Caller::Driver(_) => "",
            };
            bail!(CasesFail::of(&format!("it does not pass its cases{place}{stack}"), &own));
        }
        if matches!(caller, Caller::Driver(_)) {
            let task = Task::VerifyTogether { judge: judge_name.clone() };
            let (outcome, together) = task.run_with(&compiled.program(), problem, &programs)?;
            ensure!(outcome == Outcome::Passed, CasesFail::of(FAILURE_TOGETHER, &together));
        }
        if own.unchecked >= summary.unchecked {
            summary = own;
        }
    }
    let mut passed = match (summary.accepted, summary.unchecked) {
        (accepted, 0) => format!("{accepted} of {accepted} cases passed"),
        (0, unchecked) => format!("NO answer was checked, {unchecked} unchecked"),
        (accepted, unchecked) => {
            format!("{accepted} of {accepted} cases passed, {unchecked} unchecked")
        }
    };

    // A judge's flags let an overflow wrap around in silence. Cargo's build has the checks, and as a
    // rule the same code. Where the code may differ, the submission itself is built with them.
    let task =
        Task::Summarise { stops_at_failure: false, keeps_scores: false, judge: judge_name.clone() };
    let (outcome, tested) = task.run(problem, &programs)?;
    show(&tested.warnings, &[]);
    let fails_here = outcome != Outcome::Passed;
    let folders = problem.source_folders();
    let is_conditional = |folder: &PathBuf| asks_for_the_judge(folder, judge);
    // `debug!` and the checks themselves take time and output.
    let may_differ_on_purpose = || tested.is_only_over_limits || folders.iter().any(is_conditional);
    ensure!(
        !fails_here || !tested.has_other_function_failed && may_differ_on_purpose(),
        CasesFail::of(HIDDEN_FAILURE, &tested)
    );
    if fails_here || is_conditional(&problem.folder) {
        let edition = editions[0].edition;
        let checked = compiler.compile(&with_assertions(text), edition, Form::CheckedProgram)?;
        let (outcome, own) = verify(&checked, true)?;
        // The report of `just test` has the lines of the user's own files.
        let is_the_same_crash = own.crashes.iter().any(|name| tested.crashes.contains(name));
        ensure!(
            outcome == Outcome::Passed,
            CasesFail::of(HIDDEN_FAILURE, if is_the_same_crash { &tested } else { &own })
        );
    }
    if fails_here {
        passed += "; `just test` fails, but only in what the judge's build leaves out";
    } else if summary.accepted < tested.accepted {
        let why =
            "an answer that matches its sample under `just test` differs as the judge builds it";
        bail!(CasesFail(why.to_string()));
    }
    Ok(passed)
}

/// Whether a package may have other code in the judge's build than in cargo's. `common` has debug
/// assertions only for checks and for `debug!`, which change no answer.
fn asks_for_the_judge(package: &Path, judge: &Judge) -> bool {
    let flags = judge.flags.join(" ");
    let mut names = Vec::from_iter(flags.split("--cfg").skip(1).filter_map(|it| words(it).next()));
    if !package.ends_with("common") && !package.ends_with("common/runtime") {
        names.push("debug_assertions");
    }
    rust_sources(&package.join("src")).any(|it| tokens(&it).iter().any(|word| names.contains(word)))
}

/// Debug assertions cannot be turned on, as that would also change what `cfg(debug_assertions)` picks.
fn with_assertions(text: &str) -> String {
    let macros = ["assert!", "assert_eq!", "assert_ne!"];
    macros.iter().fold(text.to_string(), |text, name| text.replace(&format!("debug_{name}"), name))
}

/// The submission compiles, and only its cases stand in the way.
#[derive(Debug)]
pub struct CasesFail(String);

impl CasesFail {
    fn of(why: &str, summary: &Summary) -> Self {
        let report = format!("{}\n{}", summary.failures, summary.line);
        let mut text = format!("{why}:\n{}", anstream::adapter::strip_str(report.trim()));
        text.extend(summary.hint().map(|hint| format!("\n{hint}")));
        Self(text)
    }
}

impl Display for CasesFail {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for CasesFail {}
