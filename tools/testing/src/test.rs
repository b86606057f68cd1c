//! `just test`: one problem in full, or many with a line each.

use super::dependencies;
use anyhow::{bail, ensure, Result};
use judge::job::{Outcome, Summary, Task};
use lexopt::prelude::*;
use std::path::PathBuf;
use std::process::ExitCode;
use workspace::build::{Build, Builds, Goal, Programs};
use workspace::cli::{self, Recipe};
use workspace::display::{paint, say};
use workspace::{Member, Workspace};

pub const RECIPE: Recipe = Recipe {
    name: "test",
    usage: "usage: just test [PROBLEM] [FILTER] [--cases PATH]\n       just test FOLDER | --all\n--quiet shows only failures and the last line, and --fail-fast stops at the first failure.",
    run: test,
};

#[derive(Clone, Copy, Default)]
struct Options {
    is_quiet: bool,
    stops_at_failure: bool,
}

fn test(workspace: &Workspace, mut parser: lexopt::Parser) -> Result<ExitCode> {
    let (mut words, mut cases, mut all) = (Vec::new(), None, false);
    let mut options = Options::default();
    while let Some(argument) = parser.next()? {
        match argument {
            Value(word) if words.len() < 2 => words.push(word.string()?),
            Long("cases") => cases = Some(std::path::absolute(parser.value()?)?),
            Long("all") => all = true,
            Long("quiet") => options.is_quiet = true,
            Long("fail-fast") => options.stops_at_failure = true,
            _ => bail!(argument.unexpected()),
        }
    }
    if all && (!words.is_empty() || cases.is_some()) {
        bail!(lexopt::Error::from("--all takes no PROBLEM and no --cases"));
    }
    let here = if all { None } else { workspace.problem_here()? };
    match (&words[..], here) {
        ([], Some(here)) => one(workspace, &here, None, cases, options),
        ([], None) => {
            ensure!(cases.is_none(), "--cases needs a PROBLEM");
            many(workspace, &workspace.problems()?, options)
        }
        ([word], here) => match (workspace.folder_of_problems(word)?, here) {
            (Some((_, problems)), _) if cases.is_none() => many(workspace, &problems, options),
            // Inside a problem's folder, a word that means no problem is a filter.
            (_, Some(here)) if workspace.try_find(word)?.is_none() => {
                one(workspace, &here, Some(word.clone()), cases, options)
            }
            _ => one(workspace, &workspace.choose(Some(word))?, None, cases, options),
        },
        ([name, filter, ..], _) => {
            one(workspace, &workspace.choose(Some(name))?, Some(filter.clone()), cases, options)
        }
    }
}

fn one(
    workspace: &Workspace,
    problem: &Member,
    filter: Option<String>,
    cases: Option<PathBuf>,
    Options { is_quiet, stops_at_failure }: Options,
) -> Result<ExitCode> {
    workspace.record_test(Some(problem))?;
    let (build, programs) = Build::one(workspace, problem, Goal::Cases)?;
    for warning in dependencies::warnings(workspace, problem, &build) {
        say(format_args!("warning: {warning}"));
    }
    let (outcome, summary) =
        Task::Test { cases: cases.clone(), filter, is_quiet, stops_at_failure }
            .run(problem, &programs)?;
    trace(workspace, problem, &programs, Task::Trace { cases, names: summary.crashes.clone() })?;
    summary.hint().inspect(|hint| say(hint));
    for warning in &summary.warnings {
        say(format_args!("warning: {warning}"));
    }
    if !summary.line.is_empty() {
        say(format_args!("{problem}: {}", summary.line));
    }
    Ok(cli::status(outcome == Outcome::Passed))
}

/// Shows where cases crashed, if any did and the user has asked for backtraces.
fn trace(workspace: &Workspace, problem: &Member, programs: &Programs, task: Task) -> Result<()> {
    let is_wanted = std::env::var_os("RUST_BACKTRACE").is_some_and(|value| value != "0");
    if is_wanted && matches!(&task, Task::Trace { names, .. } if !names.is_empty()) {
        let build = Build::run(workspace, std::slice::from_ref(problem), Goal::Debuggable)?;
        task.run_with(&build.programs(problem)?.solution, problem, programs)?;
    }
    Ok(())
}

fn many(workspace: &Workspace, problems: &[Member], options: Options) -> Result<ExitCode> {
    ensure!(!problems.is_empty(), "the workspace has no problems; `just new` adds one");
    workspace.record_test(problems.first().filter(|_| problems.len() == 1))?;
    let builds = Builds::run(workspace, problems, Goal::Cases)?;
    let (mut results, Options { is_quiet, stops_at_failure }) = (Vec::new(), options);
    for problem in problems {
        let build = builds.of(problem);
        let judged = build.programs(problem).and_then(|it| {
            Task::Summarise { stops_at_failure, keeps_scores: true, judge: None }.run(problem, &it)
        });
        let (outcome, mut summary) = judged.unwrap_or_else(|error| {
            let why = format!("{error:#}");
            let line = paint(false, why.strip_prefix(&format!("{problem} ")).unwrap_or(&why));
            (Outcome::Failed, Summary { line, ..Summary::default() })
        });
        if !is_quiet || outcome != Outcome::Passed {
            say(format_args!("{problem}: {}", summary.line));
        }
        summary.warnings.extend(dependencies::warnings(workspace, problem, build));
        results.push((problem, outcome, summary));
        if stops_at_failure && outcome == Outcome::Failed {
            break;
        }
    }

    builds.show_errors();
    for (problem, outcome, summary) in &results {
        if *outcome == Outcome::Failed && !summary.failures.is_empty() {
            say(format_args!("\n{}\n{}", paint(false, format!("{problem}:")), summary.failures));
            let task = Task::Trace { cases: None, names: summary.crashes.clone() };
            trace(workspace, problem, &builds.of(problem).programs(problem)?, task)?;
        }
        for warning in &summary.warnings {
            say(format_args!("warning: {warning}"));
        }
    }
    results.iter().find_map(|(_, _, summary)| summary.hint()).inspect(|hint| say(hint));
    let with = |wanted| results.iter().filter(move |result| result.1 == wanted);
    let (all, passed) = (problems.len(), with(Outcome::Passed).count());
    let failed: Vec<_> = with(Outcome::Failed).map(|result| result.0.name.as_str()).collect();
    let mut line = if passed == all {
        format!("all {all} problems pass")
    } else if failed.is_empty() {
        format!("{passed} of {all} problems pass")
    } else {
        format!("{} of {all} problems fail: {}; {passed} pass", failed.len(), failed.join(", "))
    };
    for (outcome, what) in
        [(Outcome::Unsolved, "not solved yet"), (Outcome::NoCases, "with no cases")]
    {
        if let count @ 1.. = with(outcome).count() {
            line += &format!("; {count} {what}");
        }
    }
    if results.len() < all {
        line += &format!("; {} not run", all - results.len());
    }
    say(paint(passed == all, line));
    Ok(cli::status(passed == all))
}
