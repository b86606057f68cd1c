//! The `main` of a problem's `tests/stress.rs`: search, shrink, report, record.

mod counterexample;
mod generator;
mod messages;
mod minimise;
mod random;
mod search;
mod seeds;
mod shrink;
mod trial;

pub use generator::Generator;
pub use random::Random;

use crate::cases::{Data, Needs};
use crate::functions::{Description, Role, Solver};
use crate::harness::libtest::{Options, Session, Status};
use crate::harness::run_role;
use crate::job::{Job, Outcome, Task};
use crate::kind::Kind;
use crate::problem::{self, Problem};
use crate::report;
use crate::running::{Program, MAX_OUTPUT};
use crate::verdict::Verdict;
use anyhow::{bail, ensure, Result};
use counterexample::Counterexample;
use generator::Failure;
use search::Plan;
use std::path::Path;
use std::process::ExitCode;
use text::literal::Type;
use trial::{Entry, Fault, Fuzzer};
use workspace::display::{say, shown};
use workspace::settings::Limits;
use workspace::{cli, Member, Workspace};

/// The run that is part of `cargo test`. It saves nothing.
const BRIEF: Plan = Plan { seed: 1, runs: Some(64), largest: None };
const TEST_NAME: &str = "stress::seeded";

/// What `tests/stress.rs` gives.
struct Setup {
    description: Description,
    generator: Generator,
    reference: Option<Solver>,
}

pub fn run_stress(
    description: Description,
    generator: Generator,
    reference: Option<Solver>,
) -> ExitCode {
    if let Some(role) = Role::received() {
        return cli::exit_code(run_role(role, description, reference));
    }
    let setup = Setup { description, generator, reference };
    match Job::received() {
        Some(job) => Outcome::exit_code(do_job(setup, job)),
        None => cli::exit_code(serve_cargo(setup)),
    }
}

fn do_job(setup: Setup, job: Job) -> Result<Outcome> {
    let place = problem::locate()?;
    if let Task::Generate { first, last, size } = job.task {
        let fuzzer = setup.prepare(&place, Some(&job.program))?;
        let size = size.unwrap_or(search::DEFAULT_SIZE);
        return seeds::generate(&place, &fuzzer, first..=last, size);
    }
    let Task::Stress { seed, runs, size } = job.task else {
        bail!("tests/cases.rs needs `judge::cases!`")
    };
    let plan =
        Plan { seed: seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000)), runs, largest: size };
    stress(&setup.prepare(&place, Some(&job.program))?, &plan, Some(&place), &mut |line| say(line))
}

fn serve_cargo(setup: Setup) -> Result<ExitCode> {
    let Some(options) = Options::parse()? else { return Ok(ExitCode::SUCCESS) };
    let first = setup.generator.generate(Random::new(0), 1, Limits::default().for_helpers().time);
    let is_unwritten = first == Err(Failure::Unwritten);
    let is_selected = options.selects(TEST_NAME) && (is_unwritten || !options.only_ignored);
    if options.list {
        return Ok(options.show_list(if is_selected { &[TEST_NAME] } else { &[] }));
    }
    let mut session = Session::open(&options, is_selected.into(), (!is_selected).into());
    if is_selected && is_unwritten && !options.only_ignored {
        session.record(TEST_NAME, Status::Ignored, "there is no generator yet");
    } else if is_selected {
        let mut lines = Vec::new();
        let fuzzer = problem::locate().and_then(|place| setup.prepare(&place, None));
        let outcome =
            fuzzer.and_then(|fuzzer| stress(&fuzzer, &BRIEF, None, &mut |line| lines.push(line)));
        lines.extend(outcome.as_ref().err().map(|error| format!("error: {error:#}")));
        let status =
            if matches!(outcome, Ok(Outcome::Passed)) { Status::Passed } else { Status::Failed };
        session.record(TEST_NAME, status, &lines.join("\n"));
    }
    Ok(session.close())
}

impl Setup {
    /// Checks that the generator and the reference fit the problem.
    fn prepare(
        self,
        (workspace, member): &(Workspace, Member),
        program: Option<&Path>,
    ) -> Result<Fuzzer> {
        let Self { description, generator, reference } = self;
        let problem = Problem::open(workspace, member, &description, program, None)?;
        let (kind, file) =
            (&description.solution.kind, shown(&member.folder.join("tests/stress.rs")));
        let params = kind.signature().map(|signature| signature.params.clone());
        let wanted = params.as_deref().map_or("the input as a String".to_string(), Type::tuple);
        let in_role =
            reference.as_ref().map(|_| Program::in_role(Role::Reference, &problem.runner.files));
        let mut fuzzer =
            Fuzzer { problem, generator, reference: in_role.transpose()?, unanswered: None };
        let mut changes = String::new();
        if fuzzer.generator.params != params {
            changes += &format!("; change the return type of `generate` to {wanted}");
        }
        let stale = reference.map(|reference| reference.kind).filter(|own| own != kind);
        if stale.is_some() {
            changes += &format!("; change `reference` to {kind}, as the solution is now");
        }
        let first = fuzzer.generate(Random::new(0), 1);
        ensure!(
            first != Err(Failure::Unwritten),
            "{member} has no generator yet. In {file}, replace the `todo!()` of `generate` with code \
             that returns {wanted}, and that of `reference` with a brute force{changes}; see \
             docs/stress.md",
        );
        // A reference that is still the template's stub has the method's old types, and is no fault.
        if let (Some(Kind::Class(old)), Some(program)) = (&stale, &fuzzer.reference) {
            let blank: String = old.params.iter().map(|it| format!("{}\n", it.blank())).collect();
            let (blank, limits) = (Data::Held(blank.into()), fuzzer.problem.limits.generous());
            let run = fuzzer.problem.runner.run(program, &blank, limits, MAX_OUTPUT)?;
            fuzzer.reference.take_if(|_| run.verdict == Verdict::Unsolved);
        }
        ensure!(
            fuzzer.generator.params == params && (stale.is_none() || fuzzer.reference.is_none()),
            "{file} does not fit the solution's types{changes}"
        );
        match first {
            Ok((input, _)) => {
                let trial = fuzzer.try_input(input, Entry::Main, fuzzer.problem.limits)?;
                if trial.fault == Some(Fault::Reference(Verdict::Unsolved)) {
                    fuzzer.unanswered = Some(trial.input.clone());
                }
                fuzzer.problem.named.take_if(|named| named.was_called_in(&trial.solution));
            }
            Err(hang @ Failure::Hang(_)) => bail!("the generator's fault: at size 1 it {hang}"),
            Err(_) => {}
        }
        let wants_answers =
            fuzzer.problem.interactor.is_some() && fuzzer.problem.needs == Needs::Answers;
        ensure!(
            fuzzer.has_reference() || !wants_answers,
            "{file}: the interactor wants an answer, so write a reference that prints it from the hidden input"
        );
        Ok(fuzzer)
    }
}

/// A counterexample is saved if there is a `place` for it.
fn stress(
    fuzzer: &Fuzzer,
    plan: &Plan,
    place: Option<&(Workspace, Member)>,
    print: &mut dyn FnMut(String),
) -> Result<Outcome> {
    let (name, kind) = (&fuzzer.problem.name, &fuzzer.problem.runner.kind);
    print(format!("{name}: seed {}", plan.seed));
    if let Some(caveat) = messages::caveat(fuzzer) {
        print(caveat.to_string());
    }
    let mut search = search::search(fuzzer, plan)?;
    let Some((first, recipe)) = search.failure.take() else {
        print(messages::passed(kind, &search, fuzzer.problem.limits.time));
        return Ok(Outcome::Passed);
    };
    if first.solution.verdict == Verdict::Unsolved && search.runs == 1 {
        bail!("{name} is not solved yet{}", report::failure(kind, &first.solution));
    }
    let is_the_solutions = matches!(first.fault, Some(Fault::Solution(_)));
    let mut counterexample =
        place.filter(|_| is_the_solutions).map(|it| Counterexample::new(it, &fuzzer.problem));
    let (trial, has_ended) = if first.fault == Some(Fault::Referee)
        || fuzzer.unanswered.is_some() && first.reference.is_some()
    {
        (first, true)
    } else {
        let kept = counterexample.as_mut().and_then(|it| it.save_unshrunk(&first));
        let kept = kept.map(|file| format!("; until that ends, it is in {}", shown(file)));
        let (runs, size) = (search.runs, recipe.size);
        print(format!("run {runs} fails, at size {size}; shrinking{}", kept.unwrap_or_default()));
        minimise::minimise(fuzzer, first, recipe)?
    };
    print(messages::failed(kind, &trial));
    if !has_ended {
        print("shrinking ran out of tries, so a smaller input may exist".to_string());
    }
    if let Some(counterexample) = counterexample {
        print(counterexample.save(&trial).unwrap_or_else(|error| format!("{error:#}")));
    } else if trial.fault == Some(Fault::Reference(Verdict::TimeLimit)) {
        print("`--size N` keeps inputs smaller".to_string());
    }
    let size = plan.largest.map(|size| format!(" --size {size}")).unwrap_or_default();
    print(format!("again: just stress {name} --seed {} --runs {}{size}", plan.seed, search.runs));
    Ok(Outcome::Failed)
}
