//! `just test`, `just run` and `just stress`: finds the problem, then lets cargo build and run it.

use anyhow::{bail, ensure, Context, Result};
use judge::tally::Tallies;
use judge::text::shown;
use judge::workspace::Workspace;
use lexopt::prelude::*;
use lexopt::Parser;
use std::num::NonZeroUsize;
use std::process::ExitCode;

const TEST: &str = "usage: just test [PROBLEM] [FILTER] [--cases PATH]";
const RUN: &str = "usage: just run PROBLEM [ARG...]";
const STRESS: &str = "usage: just stress PROBLEM [--seed N] [--runs N] [--size N]";

fn main() -> ExitCode {
    let mut parser = Parser::from_env();
    let (command, usage): (fn(&Workspace, Parser) -> _, _) = match parser.value().ok() {
        Some(name) if name == "test" => (test, TEST),
        Some(name) if name == "run" => (run, RUN),
        Some(name) if name == "stress" => (stress, STRESS),
        _ => return judge::command::exit_code(Err(anyhow::anyhow!("{TEST}\n{RUN}\n{STRESS}"))),
    };
    judge::command::run(usage, |workspace| command(workspace, parser))
}

fn test(workspace: &Workspace, mut parser: Parser) -> Result<ExitCode> {
    let (mut problem, mut filter, mut cases) = (None, None, None);
    while let Some(argument) = parser.next()? {
        match argument {
            Value(name) if problem.is_none() => problem = Some(workspace.find(&name.string()?)?),
            Value(text) if filter.is_none() => filter = Some(text),
            Long("cases") => cases = Some(std::path::absolute(parser.value()?)?),
            _ => bail!(argument.unexpected()),
        }
    }
    ensure!(cases.is_none() || problem.is_some(), "--cases needs a PROBLEM");
    let problems = problem.map_or_else(|| workspace.problems(), |problem| Ok(vec![problem]))?;
    ensure!(!problems.is_empty(), "the workspace has no problems; `just new` adds one");

    let tallies = Tallies::new()?;
    let test = |problems: &[String]| {
        let mut cargo = tallies.command(workspace, problems, "cases");
        cargo.args(cases.iter().flat_map(|path| ["--cases".as_ref(), path.as_os_str()]));
        cargo.arg("--").args(&filter).status().context("cannot run cargo")
    };
    test(&problems)?;
    if problems.len() > 1 {
        // One problem that does not compile stops cargo, so the rest get a turn each.
        for problem in problems.chunks(1).filter(|problem| tallies.of(&problem[0]).is_none()) {
            test(problem)?;
        }
    }

    let mut failed = Vec::new();
    for problem in &problems {
        match tallies.of(problem) {
            Some(tally) if tally.is_pass() => continue,
            Some(_) => {}
            None => eprintln!("error: {}", no_verdict(problem, "cases")),
        }
        failed.push(problem.as_str());
    }
    match (problems.len(), failed.len()) {
        (1, _) => {}
        (all, 0) => println!("all {all} problems pass"),
        (all, count) => println!("{count} of {all} problems fail: {}", failed.join(", ")),
    }
    Ok(ExitCode::from(u8::from(!failed.is_empty())))
}

fn run(workspace: &Workspace, mut parser: Parser) -> Result<ExitCode> {
    let problem = match parser.next()? {
        Some(Value(name)) => workspace.find(&name.string()?)?,
        other => bail!(other.map_or("PROBLEM is missing".into(), lexopt::Arg::unexpected)),
    };
    let mut cargo = workspace.cargo("run");
    cargo.current_dir(".").arg("--manifest-path").arg(workspace.manifest());
    let status = cargo.args(["--package", &problem, "--"]).args(parser.raw_args()?).status()?;
    let code = status.code().with_context(|| format!("{problem} ended with {status}"))?;
    Ok(u8::try_from(code).map_or(ExitCode::FAILURE, ExitCode::from))
}

fn stress(workspace: &Workspace, mut parser: Parser) -> Result<ExitCode> {
    let (mut problem, mut flags) = (None, Vec::new());
    while let Some(argument) = parser.next()? {
        match argument {
            Value(name) if problem.is_none() => problem = Some(workspace.find(&name.string()?)?),
            Long("seed") => flags.push(format!("--seed={}", parser.value()?.parse::<u64>()?)),
            Long(flag @ ("runs" | "size")) => {
                let flag = flag.to_string();
                flags.push(format!("--{flag}={}", parser.value()?.parse::<NonZeroUsize>()?));
            }
            _ => bail!(argument.unexpected()),
        }
    }
    let problem = problem.ok_or(lexopt::Error::from("PROBLEM is missing"))?;
    let file = workspace.root.join(&problem).join("tests/stress.rs");
    ensure!(
        file.exists(),
        "{problem} has no generator: write `fn generate(random: &mut Random, size: usize)` and \
         `judge::stress!(generate, reference);` in {}; docs/stress.md has an example",
        shown(&file)
    );
    let tallies = Tallies::new()?;
    let mut cargo = tallies.command(workspace, std::slice::from_ref(&problem), "stress");
    cargo.args(flags).status().context("cannot run cargo")?;
    let tally = tallies.of(&problem).with_context(|| no_verdict(&problem, "stress"))?;
    Ok(ExitCode::from(u8::from(!tally.is_pass())))
}

fn no_verdict(problem: &str, test: &str) -> String {
    format!(
        "{problem} gave no verdict: it does not compile, or tests/{test}.rs lacks \
         `judge::{test}!` or its `harness = false`"
    )
}
