//! `just bundle`: read the crates, prune and link them, lay out one file, verify it.

mod assemble;
mod compact;
mod crates;
mod edits;
mod judges;
mod prune;
mod source;
mod tokens;
mod verify;

use anyhow::{anyhow, bail, ensure, Context, Result};
use crates::{Graph, Role};
use judge::workspace::Workspace;
use judges::Judge;
use lexopt::prelude::*;
use std::io::{self, Write};
use std::process::ExitCode;
use std::thread;
use verify::{Compilation, Goal};

pub const USAGE: &str =
    "usage: just bundle|copy PROBLEM [--judge NAME] [--no-main] [--no-prune] [--no-cases] [--no-verify]";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Checks {
    None,
    NoCases,
    All,
}

struct Request {
    problem: String,
    judge: Judge,
    with_main: bool,
    prunes: bool,
    checks: Checks,
}

pub struct Submission {
    pub problem: String,
    pub text: String,
    /// Its size and what was checked, in a line.
    pub summary: String,
}

pub fn command(workspace: &Workspace, parser: lexopt::Parser) -> Result<ExitCode> {
    let submission = make(workspace, parser)?;
    io::stdout().write_all(submission.text.as_bytes()).context("cannot print the submission")?;
    eprintln!("{}", submission.summary);
    Ok(ExitCode::SUCCESS)
}

/// The submission that the command line asks for, if it passes its checks.
pub fn make(workspace: &Workspace, parser: lexopt::Parser) -> Result<Submission> {
    let request = Request::parse(workspace, parser)?;
    let Request { problem, judge, with_main, checks, .. } = &request;
    thread::scope(|scope| {
        let graph = Graph::load(workspace, problem)?;
        if *checks == Checks::All {
            scope.spawn(|| verify::prepare_cases(workspace, problem));
        }
        let (text, provided) = request.write(&graph, *with_main)?;
        let checked = match checks {
            Checks::None => "NOT verified".to_string(),
            _ => request.verify(workspace, &graph, &text, provided).map_err(|error| {
                anyhow!(
                    "{problem} is not fit for {}: {error:#}\n`--no-verify` bundles it all the same",
                    judge.name
                )
            })?,
        };
        let summary = format!(
            "{problem}: {} of {}'s {} bytes, {checked}",
            text.len(),
            judge.name,
            judge.source_limit
        );
        Ok(Submission { problem: problem.clone(), text, summary })
    })
}

impl Request {
    fn parse(workspace: &Workspace, mut parser: lexopt::Parser) -> Result<Self> {
        let (mut problem, mut judge, mut with_main, mut checks) = (None, None, true, Checks::All);
        let mut prunes = true;
        while let Some(argument) = parser.next()? {
            match argument {
                Value(name) if problem.is_none() => {
                    problem = Some(workspace.find(&name.string()?)?)
                }
                Long("judge") => judge = Some(parser.value()?.string()?),
                Long("no-main") => with_main = false,
                Long("no-prune") => prunes = false,
                Long("no-cases") => checks = checks.min(Checks::NoCases),
                Long("no-verify") => checks = Checks::None,
                _ => bail!(argument.unexpected()),
            }
        }
        let problem = problem.ok_or(lexopt::Error::from("PROBLEM is missing"))?;
        Ok(Self {
            problem,
            judge: Judge::load(workspace, judge.as_deref())?,
            with_main,
            prunes,
            checks,
        })
    }

    /// The file, and the crates that it expects of the judge.
    fn write(&self, graph: &Graph, with_main: bool) -> Result<(String, Vec<String>)> {
        let crates = graph.crates(&self.judge, with_main)?;
        let parts = prune::link(&crates, self.prunes)?;
        let provided = parts.iter().filter(|part| matches!(part.source.role, Role::Provided));
        let provided = provided.map(|part| part.source.name.clone()).collect();
        Ok((assemble::assemble(&parts, self.judge.source_limit), provided))
    }

    /// Says what was checked. The cases of a file without `main` run on the same file with it.
    fn verify(
        &self,
        workspace: &Workspace,
        graph: &Graph,
        text: &str,
        provided: Vec<String>,
    ) -> Result<String> {
        let Self { problem, judge, with_main, checks, .. } = self;
        ensure!(
            text.len() <= judge.source_limit,
            "{} bytes is over the limit of {}",
            text.len(),
            judge.source_limit
        );
        let (program, provided) =
            if *with_main { (text.to_string(), provided) } else { self.write(graph, true)? };
        let externs = verify::externs(workspace, problem, &provided)?;

        let mut jobs =
            vec![Compilation::start(&program, judge.editions[0], Goal::Program, &externs)?];
        let (skipped, goal) = if *with_main { (1, Goal::Check) } else { (0, Goal::CheckLibrary) };
        for &edition in &judge.editions[skipped..] {
            jobs.push(Compilation::start(text, edition, goal, &externs)?);
        }
        let compilers = verify::compilers(judge);
        let finished: Vec<_> = jobs.into_iter().map(Compilation::finish).collect();
        let folders = finished.into_iter().collect::<Result<Vec<_>>>()?;
        let outcome = match checks {
            Checks::All => {
                let passed = verify::run_cases(
                    workspace,
                    problem,
                    &verify::program(&folders[0]),
                    *with_main,
                )?;
                format!("{passed} of {passed} cases passed")
            }
            _ => "compiled, but NO cases run".to_string(),
        };
        Ok(format!("{outcome} ({})", compilers?))
    }
}
