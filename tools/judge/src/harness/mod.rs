//! The `main` of a problem's `tests/cases.rs`, which cargo or one of the tools starts.

mod add_case;
mod backtrace;
mod best;
mod history;
mod judging;
pub(crate) mod libtest;
mod one_input;
mod paste;
mod scores;
mod standalone;
mod together;

pub use standalone::judge_program;

use crate::cases::{Data, Expected, Suite};
use crate::functions::{run_checker, run_interactor, run_solver, Description, Role, Solver};
use crate::job::{Job, Outcome, Summary, Task};
use crate::problem::{self, NotSolved, Problem};
use crate::report;
use crate::running::{watch, write_copy};
use crate::verdict::Verdict;
use anyhow::{anyhow, bail, Context, Result};
use judging::Judging;
use libtest::{Options, Session, Status};
use scores::Scores;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use workspace::display::{say, shown};
use workspace::json::Record;
use workspace::{cli, Member, Workspace};

pub fn run_cases(description: Description) -> ExitCode {
    if let Some(role) = Role::received() {
        return cli::exit_code(run_role(role, description, None));
    }
    match Job::received() {
        Some(job) => Outcome::exit_code(do_job(&description, job)),
        None => cli::exit_code(serve_cargo(&description)),
    }
}

/// The `main` of a test program that was started again to fill one role.
pub(crate) fn run_role(
    role: Role,
    description: Description,
    reference: Option<Solver>,
) -> Result<ExitCode> {
    let Description { solution, checker, interactor } = description;
    match role {
        Role::Solution => Ok(run_solver(solution)),
        Role::Reference => reference.map(run_solver).context("there is no reference"),
        Role::Checker => run_checker(&checker.context("there is no checker")?, &solution.kind),
        Role::Interactor => run_interactor(&interactor.context("there is no interactor")?),
        Role::Watcher => watch(),
    }
}

/// The problem and its cases, or else a suite that fails with why the problem cannot be opened.
fn open(
    (workspace, member): &(Workspace, Member),
    description: &Description,
    program: Option<&Path>,
    cases: Option<&Path>,
    judge: Option<&str>,
) -> (Option<Problem>, Suite) {
    let problem = match Problem::open(workspace, member, description, program, judge) {
        Ok(problem) => problem,
        Err(error) => return (None, Suite::failing(error)),
    };
    let mut suite = problem.load(cases.unwrap_or(&member.testdata()));
    if suite.is_empty && description.interactor.is_some() {
        let nothing = Data::Held(Vec::new());
        let run =
            problem.attempt(&problem.solution, &nothing, &Expected::ByReferee, problem.limits);
        if run.is_ok_and(|run| run.verdict == Verdict::Unsolved) {
            let (tests, cases) =
                (shown(&member.folder.join("tests/cases.rs")), shown(&member.testdata()));
            let work = format!(
                "write the solution, its interactor in {tests}, and a hidden input in {cases}"
            );
            suite = Suite::failing(NotSolved(work).into());
        }
    }
    (Some(problem), suite)
}

fn do_job(description: &Description, Job { program, task, reply }: Job) -> Result<Outcome> {
    let place = problem::locate()?;
    let (workspace, member) = &place;
    let open = |cases: &Option<PathBuf>, judge: Option<String>| {
        open(&place, description, Some(&program), cases.as_deref(), judge.as_deref())
    };
    let problem = || Problem::open(workspace, member, description, Some(&program), None);
    let (mut judging, mut shown_at_once) = (Judging::default(), &[][..]);
    let keeps_scores =
        matches!(task, Task::Test { .. } | Task::Summarise { keeps_scores: true, .. });
    let (problem, suite) = match task {
        Task::Test { cases, filter, is_quiet, stops_at_failure } => {
            let (problem, mut suite) = open(&cases, None);
            if let Some(filter) = filter {
                // Broken files stay, as one may hold the very case that the filter names.
                let total = suite.cases.len();
                suite.cases.retain(|case| case.name.contains(&filter));
                if suite.cases.is_empty() && suite.broken.is_empty() {
                    let folder = shown(&cases.unwrap_or(member.testdata()));
                    suite = Suite::failing(anyhow!(
                        "{folder}: none of its {total} cases matches `{filter}`"
                    ));
                }
            }
            judging.stops_at_failure = stops_at_failure;
            shown_at_once = if is_quiet {
                &[Status::Failed]
            } else {
                &[Status::Failed, Status::Passed, Status::Ignored]
            };
            (problem, suite)
        }
        Task::Summarise { stops_at_failure, judge, .. } => {
            judging.stops_at_failure = stops_at_failure;
            open(&None, judge)
        }
        Task::Verify { strict, output_limit, is_checked, judge } => {
            let (mut problem, suite) = open(&None, judge);
            if let Some(problem) = &mut problem {
                (problem.runner.is_submission, problem.limits.has_usual_stack) = (true, true);
                (problem.named, problem.output_limit, judging.strict) =
                    (None, output_limit, strict);
                problem.is_given_longer = is_checked;
            }
            (problem, suite)
        }
        Task::VerifyTogether { judge } => {
            let problem =
                Problem::open(workspace, member, description, Some(&program), judge.as_deref())?;
            let suite = problem.load(&member.testdata());
            let failure = together::first_failure(problem, &suite.cases)?;
            let outcome = if failure.is_some() { Outcome::Failed } else { Outcome::Passed };
            let summary = Summary { failures: failure.unwrap_or_default(), ..Summary::default() };
            std::fs::write(reply, summary.to_text())?;
            return Ok(outcome);
        }
        Task::Run { arguments } => {
            let exit_status = Some(one_input::solve(&problem()?, &arguments)?);
            std::fs::write(reply, Summary { exit_status, ..Summary::default() }.to_text())?;
            return Ok(Outcome::Passed);
        }
        Task::Trace { cases, names } => {
            let problem = problem()?;
            for case in open(&cases, None).1.cases.iter().filter(|case| names.contains(&case.name))
            {
                let frames = backtrace::frames(&problem, case).unwrap_or_default();
                say(format_args!("{}{}", case.name, report::section("backtrace", &frames)));
            }
            return Ok(Outcome::Passed);
        }
        Task::AddCase { has_answer, in_editor } => {
            return add_case::add(&place, &problem()?, has_answer, in_editor)
        }
        Task::Export { case, to } => return export(&problem()?, member, case.as_deref(), &to),
        Task::Stress { .. } | Task::Generate { .. } => {
            bail!("tests/stress.rs needs `judge::stress!`")
        }
    };
    let objective = problem.as_ref().and_then(|problem| problem.objective).filter(|_| keeps_scores);
    let outputs = || workspace.root.join("target/outputs").join(&member.name);
    let lock = workspace.state().join("scores.lock");
    let scores =
        objective.map(|objective| Scores::load(objective, &member.folder, outputs(), lock));
    judging.scores = scores.transpose()?;
    let mut failures = Vec::new();
    let tally = judging.run(problem.as_ref(), &suite, |_, status, text| {
        if shown_at_once.contains(&status) {
            say(text);
        } else if status == Status::Failed {
            failures.push(text.to_string());
        }
    });
    if let Some(scores) = &judging.scores {
        scores.save()?;
        if shown_at_once.contains(&Status::Passed) && !suite.cases.is_empty() {
            scores.history().into_iter().for_each(say);
            say(format_args!("the outputs are in {}", shown(&scores.outputs)));
        }
    }
    let outcome = tally.outcome();
    let summary = Summary {
        accepted: tally.count(Verdict::Accepted),
        unchecked: tally.count(Verdict::Unchecked),
        line: tally.line(),
        is_only_over_limits: tally.is_only_over_limits(),
        failures: failures.join("\n"),
        ..tally.summary
    };
    std::fs::write(reply, summary.to_text())?;
    Ok(outcome)
}

/// Writes the input of the case that is named, or else of the first that fails, or else the first.
fn export(problem: &Problem, member: &Member, wanted: Option<&str>, to: &Path) -> Result<Outcome> {
    let Suite { cases, mut broken, .. } = problem.load(&member.testdata());
    if cases.is_empty() {
        bail!(broken.remove(0).error);
    }
    let case = match wanted {
        Some(wanted) => {
            let exact = cases
                .iter()
                .find(|case| case.name == wanted || case.name.ends_with(&format!("::{wanted}")));
            let matching: Vec<_> = cases.iter().filter(|case| case.name.contains(wanted)).collect();
            exact.or(matching.first().copied().filter(|_| matching.len() == 1)).with_context(
                || {
                    let listed =
                        if matching.is_empty() { cases.iter().collect() } else { matching };
                    let names: Vec<_> =
                        listed.iter().take(20).map(|case| case.name.as_str()).collect();
                    format!(
                        "`{wanted}` does not name one case of {member}; there are {}",
                        names.join(", ")
                    )
                },
            )?
        }
        None => {
            let fails = |case: &&_| problem.judge(case).is_ok_and(|run| run.verdict.is_failure());
            cases.iter().find(fails).unwrap_or(&cases[0])
        }
    };
    write_copy(to, &case.input)?;
    say(format_args!("case {} at {}", case.name, case.location));
    Ok(Outcome::Passed)
}

/// Lists or runs the cases as tests. Here a filter that matches nothing is no failure, as it may be
/// meant for another crate.
fn serve_cargo(description: &Description) -> Result<ExitCode> {
    let Some(options) = Options::parse()? else { return Ok(ExitCode::SUCCESS) };
    let place = problem::locate()?;
    let (problem, mut suite) = open(&place, description, None, None, None);
    let is_unchecked = |case: &crate::cases::Case| case.expected == Expected::Unchecked;
    if suite.broken.is_empty() && suite.cases.iter().all(is_unchecked) {
        suite = Suite::failing(anyhow!("{}: no case has an answer", shown(&place.1.testdata())));
    }
    let total = suite.cases.len() + suite.broken.len();
    let selects = |name: &str| options.selects(name) && !options.only_ignored;
    suite.cases.retain(|case| selects(&case.name));
    suite.broken.retain(|broken| selects(&broken.name));
    let names = suite.cases.iter().map(|case| case.name.as_str());
    let names: Vec<_> =
        names.chain(suite.broken.iter().map(|broken| broken.name.as_str())).collect();
    if options.list {
        return Ok(options.show_list(&names));
    }

    let mut session = Session::open(&options, names.len(), total - names.len());
    let mut judging = Judging { threads: options.threads, ..Judging::default() };
    let tally = judging
        .run(problem.as_ref(), &suite, |name, status, text| session.record(name, status, text));
    if !names.is_empty() {
        for warning in &tally.summary.warnings {
            session.remark(&format!("warning: {warning}"));
        }
        session.remark(&format!("{}: {}", place.1, tally.line()));
    }
    Ok(session.close())
}
