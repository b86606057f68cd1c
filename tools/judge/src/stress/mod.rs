//! The `main` of a problem's `tests/stress.rs`: hunt, shrink, report, record.

mod hunt;
mod minimise;
mod random;
mod record;
mod shrink;
mod trial;

pub use random::Random;

use crate::cases::Data;
use crate::libtest::{Counts, Options};
use crate::literal::{Signature, Type};
use crate::problem::{Description, Problem};
use crate::report::{self, paint, say, section};
use crate::solver::{Input, Kind, Solver};
use crate::tally::Tally;
use crate::text::{excerpt, shown};
use crate::verdict::Verdict;
use crate::{command, panics};
use anyhow::{bail, ensure, Result};
use hunt::{Hunt, Plan};
use std::env;
use std::process::ExitCode;
use std::time::Instant;
use trial::{Arena, Fault, Trial};

/// The environment variable that makes the test program act as the reference.
const REFERENCE_ROLE: &str = "JUDGE_BE_REFERENCE";
/// The run that is part of `cargo test`. It saves nothing.
const BRIEF: Plan = Plan { seed: 1, runs: Some(64), largest: None };
const TEST_NAME: &str = "stress::seeded";

type Generate = dyn Fn(&mut Random, usize) -> String + Sync;

/// A contestant's generator, with its type erased.
pub struct Generator {
    params: Option<Vec<Type>>,
    generate: Box<Generate>,
}

impl Generator {
    pub fn new<I: Input>(generate: impl Fn(&mut Random, usize) -> I + Sync + 'static) -> Self {
        let generate = Box::new(move |random: &mut Random, size| generate(random, size).text());
        Self { params: I::params(), generate }
    }

    fn is_unwritten(&self) -> bool {
        let made = panics::catch(|| (self.generate)(&mut Random::new(0), 1));
        made.is_err_and(|panic| panic.contains(panics::TODO))
    }
}

/// A contestant's reference solution, with its type erased.
pub struct Reference {
    kind: Kind,
    serve: Box<dyn FnOnce()>,
}

impl Reference {
    pub fn new<Marker>(solver: impl Solver<Marker> + 'static) -> Self {
        Self { kind: solver.kind(), serve: Box::new(|| solver.serve()) }
    }
}

/// Stresses the problem as the command line asks, or acts as its reference.
pub fn run_stress(
    description: Description,
    generator: Generator,
    reference: Option<Reference>,
) -> ExitCode {
    if env::var_os(REFERENCE_ROLE).is_some() {
        reference.into_iter().for_each(|reference| (reference.serve)());
        return ExitCode::SUCCESS;
    }
    let reference = reference.map(|reference| reference.kind);
    command::exit_code(Options::parse().and_then(|options| {
        let start = Instant::now();
        let unwritten = generator.is_unwritten();
        let passes = |plan: &Plan, saves| {
            let arena = prepare(description, generator, reference, unwritten);
            let outcome = arena.and_then(|arena| stress(&arena, plan, saves));
            outcome.inspect_err(|error| eprintln!("error: {error:#}")).unwrap_or(false)
        };
        if let Some(folder) = &options.tally {
            let seed = options.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
            let passed = passes(&Plan { seed, runs: options.runs, largest: options.size }, true);
            Tally { passed: passed.into(), failed: (!passed).into() }.leave(folder)?;
            return Ok(ExitCode::SUCCESS);
        }
        let selected = options.selects(TEST_NAME) && (unwritten || !options.only_ignored);
        let mut counts = Counts::default();
        match () {
            () if options.list => {
                selected.then(|| say(format_args!("{TEST_NAME}: test")));
                return Ok(ExitCode::SUCCESS);
            }
            () if !selected => counts.filtered = 1,
            () if unwritten && !options.only_ignored => counts.ignored = 1,
            () if passes(&BRIEF, false) => counts.passed = 1,
            () => counts.failed = 1,
        }
        Ok(counts.close(start))
    }))
}

/// Checks that the generator and the reference fit the problem.
fn prepare(
    description: Description,
    generator: Generator,
    reference: Option<Kind>,
    unwritten: bool,
) -> Result<Arena> {
    let problem = Problem::open(description)?;
    let file = shown(&problem.folder.join("tests/stress.rs"));
    let params = match &problem.kind {
        Kind::Class(Signature { params, .. }) => Some(params.clone()),
        Kind::Stdio => None,
    };
    let wanted = params.as_deref().map_or("the input as a String".to_string(), Type::tuple);
    ensure!(
        !unwritten,
        "{} has no generator yet. In {file}, replace the `todo!()` of `generate` with code that \
         returns {wanted}, and that of `reference` with a brute force; see docs/stress.md",
        problem.name
    );
    ensure!(generator.params == params, "{file}: the generator must return {wanted}");
    ensure!(
        reference.as_ref().is_none_or(|kind| *kind == problem.kind),
        "{file}: the reference must take and return the same types as the solution"
    );
    let reference = reference.map(|_| env::current_exe()).transpose()?;
    let mut arena = Arena { problem, generator, reference };
    if let Ok((input, _)) = arena.generate(Random::new(0), 1) {
        let reference = arena.try_input(input, arena.problem.settings.limits)?.reference;
        if reference.is_some_and(|run| run.verdict == Verdict::Unsolved) {
            arena.reference = None;
        }
    }
    Ok(arena)
}

/// Whether no input fails.
fn stress(arena: &Arena, plan: &Plan, saves: bool) -> Result<bool> {
    let Problem { name, kind, .. } = &arena.problem;
    say(format_args!("{name}: seed {}", plan.seed));
    if arena.reference.is_none() {
        say("no reference, so answers are not checked: looking for crashes and slow inputs");
    }
    let mut hunt = hunt::hunt(arena, plan)?;
    let Some((first, recipe)) = hunt.failure.take() else {
        say(passed(kind, &hunt));
        return Ok(true);
    };
    if first.solution.verdict == Verdict::Unsolved && hunt.runs == 1 {
        bail!("{name} is not solved yet{}", report::prints(kind, &first.solution));
    }
    say(format_args!("run {} fails, at size {}; shrinking", hunt.runs, recipe.size));
    let (trial, ended) = minimise::minimise(arena, first, recipe)?;
    say(failed(kind, &trial));
    if !ended {
        say("shrinking ran out of tries, so a smaller input may exist");
    }
    match (trial.fault, trial.expected()) {
        (Some(Fault::Solution(_)), Some(expected)) if saves => {
            say(record::record(&arena.problem, &trial.input, expected)?);
        }
        (Some(Fault::Solution(_)), None) => say("not saved, as no reference gave an answer"),
        (Some(Fault::Reference(Verdict::TimeLimit)), _) => say("`--size N` keeps inputs smaller"),
        _ => {}
    }
    let size = plan.largest.map(|size| format!(" --size {size}")).unwrap_or_default();
    say(format_args!("again: just stress {name} --seed {} --runs {}{size}", plan.seed, hunt.runs));
    Ok(false)
}

fn input(kind: &Kind, trial: &Trial) -> String {
    report::input(kind, &Data::Held(trial.input.clone().into()))
}

fn passed(kind: &Kind, hunt: &Hunt) -> String {
    let distinct = hunt.distinct.len();
    let mut text =
        format!("{} in {}; {distinct} distinct inputs", paint(true, "no failure"), hunt.progress());
    text.extend(hunt.slowest.iter().map(|trial| section("slowest input", &input(kind, trial))));
    if hunt.runs > 1 && (distinct == 1 || distinct * 20 < hunt.runs.min(2000)) {
        text += "\nwarning: the generator keeps giving the same input; does it use `random`?";
    }
    text
}

fn failed(kind: &Kind, trial: &Trial) -> String {
    let (heading, culprit) = match (trial.fault, &trial.reference) {
        (Some(Fault::Reference(verdict)), Some(run)) => {
            (format!("the reference's fault: {verdict}"), run)
        }
        (Some(Fault::Generator), run) => (
            "the generator's fault: its input is refused".to_string(),
            run.as_ref().unwrap_or(&trial.solution),
        ),
        _ => (trial.solution.verdict.to_string(), &trial.solution),
    };
    let answer = |bytes| excerpt(&String::from_utf8_lossy(bytes));
    paint(false, heading)
        + &section("input", &input(kind, trial))
        + &section("reference", &trial.expected().map(answer).unwrap_or_default())
        + &section("solution", &answer(&trial.solution.answer))
        + &section("cause", &culprit.cause)
        + &report::prints(kind, culprit)
}
