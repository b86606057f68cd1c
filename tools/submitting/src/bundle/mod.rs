//! `just bundle`: read the crates, prune and link them, lay out one file, verify it.

mod assemble;
mod caller;
mod cases;
mod compact;
mod crates;
mod driver;
mod edits;
mod graph;
mod leftovers;
mod messages;
mod metadata;
mod notice;
mod oversize;
mod prune;
mod refusal;
mod shorten;
mod source;
mod streams;
mod tokens;
mod verify;
mod views;

use anyhow::{anyhow, bail, Context, Result};
use assemble::{submitted_size, Compaction};
use caller::Caller;
use crates::{Role, SOLUTION};
use driver::Stub;
use graph::{Graph, Selection, SharedBuild};
use lexopt::prelude::*;
use prune::Pruning;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::thread;
use streams::Sharing;
use verify::{Compiler, DoesNotCompile, Form};
use views::Views;
use workspace::build::Goal;
use workspace::cli::Recipe;
use workspace::display::without_credentials;
use workspace::judges::{Judge, Judges};
use workspace::{Manifest, Member, Workspace};

pub const RECIPE: Recipe = Recipe {
    name: "bundle",
    usage: "usage: just bundle|copy [PROBLEM] [--judge NAME] [--no-main] [--no-prune] [--no-cases] [--no-verify]",
    run: command,
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Checks {
    None,
    NoCases,
    All,
}

/// What is to become of the submission.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Show,
    /// No check may be left out.
    Send,
}

pub struct Request {
    pub problem: Member,
    pub judge: Judge,
    purpose: Purpose,
    /// Whether a text that was sent before may be sent again.
    pub may_repeat: bool,
    caller: Caller,
    prunes: bool,
    checks: Checks,
    /// Where the library lives, if a manifest says.
    repository: Option<String>,
}

/// A submission's text before it is verified.
struct Bundle {
    text: String,
    compaction: Compaction,
    /// Why it does not fit the judge, if it does not.
    excess: Option<String>,
    /// The packages that it expects of the judge, by cargo's ids.
    provided: Vec<String>,
    /// The contestant's own part, before it was linked.
    solution: String,
    /// What the code in it needs of the runtime.
    sharing: Sharing,
    /// Whether the library was read with the `Debug` of its structures.
    has_views: bool,
}

pub struct Submission {
    pub problem: Member,
    pub text: String,
    /// The edition in which it compiled, if it was verified.
    pub edition: Option<u16>,
    /// Its size, what was checked and how to submit it, in a line.
    pub summary: String,
}

impl Submission {
    /// Writes it to a file in this folder of `target/submissions`.
    pub fn write(&self, workspace: &Workspace, folder: &str) -> Result<PathBuf> {
        let folder = workspace.root.join("target/submissions").join(folder);
        let file = folder.join(format!("{}.rs", self.problem));
        workspace::files::write_file(&file, self.text.as_bytes()).map(|()| file)
    }
}

fn command(workspace: &Workspace, parser: lexopt::Parser) -> Result<ExitCode> {
    let submission = make(workspace, &Request::parse(workspace, parser, Purpose::Show)?)?;
    io::stdout().write_all(submission.text.as_bytes()).context("cannot print the submission")?;
    eprintln!("{}", submission.summary);
    Ok(ExitCode::SUCCESS)
}

/// The submission that the command line asks for, if it passes its checks.
pub fn make(workspace: &Workspace, request: &Request) -> Result<Submission> {
    let Request { problem, judge, checks, .. } = request;
    let with_main = matches!(request.caller, Caller::Main);
    let build = SharedBuild::new(
        workspace,
        problem,
        if *checks == Checks::All { Goal::Cases } else { Goal::Program },
    );
    thread::scope(|scope| {
        let graph = Graph::load(workspace, problem, &build)?;
        if *checks == Checks::All {
            // The problem's tests hold its signature and checker. They are built while rustc works.
            scope.spawn(|| build.get().is_ok());
        }
        let mut bundle = request.write(&graph, with_main, !request.prunes)?;
        for warning in leftovers::warnings(problem, &bundle.solution) {
            eprintln!("warning: {warning}");
        }
        let mut verified = request.verify(&graph, &bundle);
        // What compiles under cargo may have needed a topic or a view that seemed to be of no use.
        if request.prunes
            && verified.as_ref().is_err_and(|error| error.is::<DoesNotCompile>())
            && build.get().is_ok_and(|build| build.errors().is_empty())
        {
            bundle = request.write(&graph, with_main, true)?;
            verified = request.verify(&graph, &bundle);
        }
        let (checked, edition) = verified.map_err(|error| {
            let flag = if error.is::<cases::CasesFail>() { "--no-cases" } else { "--no-verify" };
            let advice = match request.purpose {
                Purpose::Show => format!("`{flag}` bundles it all the same"),
                Purpose::Send => "nothing was sent".to_string(),
            };
            anyhow!("{problem} is not fit for {}: {error:#}\n{advice}", judge.name)
        })?;
        let size = submitted_size(&bundle.text);
        let mut summary = format!(
            "{problem}: {size} of {}'s {} bytes, {checked}",
            judge.name, judge.source_limit
        );
        if let Some(compacted) = bundle.compaction.describe() {
            summary = format!("{summary}; to fit, {compacted}");
        }
        if !judge.assumed.is_empty() {
            summary = format!("{summary}; {}", judge.assumed);
        }
        Ok(Submission { problem: problem.clone(), text: bundle.text, edition, summary })
    })
}

/// A repository's address without the places where a token may stand: the user's part and the query.
fn public_address(address: &str) -> String {
    let address = without_credentials(address);
    address.split(['?', '#']).next().unwrap_or_default().to_string()
}

impl Request {
    pub fn parse(
        workspace: &Workspace,
        mut parser: lexopt::Parser,
        purpose: Purpose,
    ) -> Result<Self> {
        let (mut given, mut judge, mut checks) = (None, None, Checks::All);
        let (mut with_main, mut prunes, mut may_repeat) = (true, true, false);
        while let Some(argument) = parser.next()? {
            match argument {
                Value(name) if given.is_none() => given = Some(name.string()?),
                Long("judge") => judge = Some(parser.value()?.string()?),
                Long("no-main") => with_main = false,
                Long("no-prune") => prunes = false,
                Long("again") if purpose == Purpose::Send => may_repeat = true,
                Long(flag @ ("no-cases" | "no-verify")) if purpose == Purpose::Send => {
                    bail!("only what passes every check is sent; `just copy --{flag}` lets you paste it yourself")
                }
                Long("no-cases") => checks = checks.min(Checks::NoCases),
                Long("no-verify") => checks = Checks::None,
                _ => bail!(argument.unexpected()),
            }
        }
        let problem = match purpose {
            Purpose::Show => workspace.choose(given.as_deref())?,
            Purpose::Send => workspace.choose_strictly(given.as_deref())?,
        };
        let manifest = problem.manifest().map_err(|_| workspace.explain_cargo(""))?;
        let judge = Judges::load(workspace)?.of_problem(&manifest, judge.as_deref())?;
        let root = Manifest::load(&workspace.manifest())?;
        let named = [
            manifest.get(&["package", "repository"]),
            root.get(&["workspace", "package", "repository"]),
        ];
        let repository = named.iter().find_map(|&item| item?.as_str()).map(public_address);
        let caller = if judge.has_driver {
            Caller::Driver(Stub::of(&problem, &judge.name)?)
        } else if with_main {
            Caller::Main
        } else {
            Caller::Unknown
        };
        Ok(Self { problem, judge, purpose, may_repeat, caller, prunes, checks, repository })
    }

    /// Why it must pass in each of the judge's editions, if one is not enough.
    fn why_every_edition(&self) -> Option<&'static str> {
        let is_told = self.judge.submit.iter().flatten().any(|word| word.contains("{edition}"));
        if !self.judge.are_editions_known {
            Some("the judge's edition is unknown, so it may be any")
        } else if self.purpose == Purpose::Send && !is_told {
            Some("your command for the judge has no {edition}, so it may pick any that the judge offers")
        } else {
            None
        }
    }

    /// If it `is_cautious`, it reads every topic and the views, however useless they seem. Either way,
    /// views that it compiles without go when room is short.
    fn write(&self, graph: &Graph, with_main: bool, is_cautious: bool) -> Result<Bundle> {
        let selection = Selection {
            with_main,
            keeps_given_stack: matches!(self.caller, Caller::Unknown),
            reads_every_topic: is_cautious,
            views: if is_cautious { Views::Kept } else { Views::IfNeeded },
            ..Selection::default()
        };
        let mut bundle = self.write_sharing(graph, selection.clone())?;
        if !bundle.has_views || bundle.compaction == Compaction::None {
            return Ok(bundle);
        }
        // Room is short, and an `assert_eq!` of numbers needs no view. Only rustc can tell.
        let lean = self.write_sharing(graph, Selection { views: Views::LeftOut, ..selection })?;
        if lean.excess.is_some() {
            return Ok(bundle);
        }
        let compiler = Compiler::new(&self.judge, graph.build, &lean.provided)?;
        let edition = graph.edition()?;
        let compiles = |Bundle { text, .. }: &Bundle| {
            compiler.compile(&self.caller.complete(text), edition, Form::Library).is_ok()
        };
        // An error that the views do not mend must not be hidden behind their size.
        if compiles(&lean) || bundle.excess.is_some() && !compiles(&bundle) {
            return Ok(lean);
        }
        bundle.excess = bundle.excess.map(|excess| format!("{excess}\n{}", views::ADVICE));
        Ok(bundle)
    }

    /// Writes it with the runtime that its code turns out to need.
    fn write_sharing(&self, graph: &Graph, selection: Selection) -> Result<Bundle> {
        let bundle = self.write_selected(graph, &selection)?;
        if bundle.sharing == selection.sharing {
            return Ok(bundle);
        }
        self.write_selected(graph, &Selection { sharing: bundle.sharing, ..selection })
    }

    fn write_selected(&self, graph: &Graph, selection: &Selection) -> Result<Bundle> {
        let crates = graph.crates(&self.judge, selection)?;
        let has_views = selection.views.after_reading(&crates) == Views::Kept;
        let write_with = |pruning, unused_globs: &[String]| {
            let mut parts = prune::link(&crates, pruning, unused_globs, &self.caller)?;
            refusal::check(&crates, &parts, &self.judge)?;
            let provided = parts.iter().filter(|part| matches!(part.source.role, Role::Provided));
            let provided = provided.map(|part| part.source.package.id.clone()).collect();
            let (text, compaction) = assemble::assemble(
                &parts,
                &self.caller,
                self.repository.as_deref(),
                self.judge.source_limit,
            );
            let (solution, sharing) = (crates[SOLUTION].text.clone(), Sharing::of(&parts));
            let excess = oversize::explain(&parts, submitted_size(&text), self.judge.source_limit);
            anyhow::Ok((
                Bundle { text, compaction, excess, provided, solution, sharing, has_views },
                parts.remove(SOLUTION),
            ))
        };
        let write = |unused_globs: &[String]| {
            if self.prunes {
                return write_with(Pruning::Full, unused_globs);
            }
            // What a library's root only re-exports, as `common` does the memo, goes if there is no room.
            let whole = write_with(Pruning::Topics, unused_globs)?;
            if whole.0.excess.is_none() {
                return Ok(whole);
            }
            write_with(Pruning::TopicsAndTheirImports, unused_globs)
        };
        let (bundle, own) = write(&[])?;
        if own.foreign_globs.is_empty() {
            return Ok(bundle);
        }
        // `use num::*` may bring in a trait for any method that is called. Only rustc can tell.
        let compiler = Compiler::new(&self.judge, graph.build, &bundle.provided)?;
        let reported = compiler.unused_globs(
            &self.caller.complete(&bundle.text),
            &own.text,
            graph.edition()?,
        )?;
        let count =
            |names: &[String], name: &String| names.iter().filter(|&other| other == name).count();
        let is_unused = |name: &&String| count(&reported, name) >= count(&own.foreign_globs, name);
        let unused = Vec::from_iter(own.foreign_globs.iter().filter(is_unused).cloned());
        Ok(if unused.is_empty() { bundle } else { write(&unused)?.0 })
    }

    /// Says what was checked. Where the caller is unknown, the cases run on the same file with a `main` that
    /// makes no stack.
    fn verify(&self, graph: &Graph, bundle: &Bundle) -> Result<(String, Option<u16>)> {
        let Self { problem, judge, caller, checks, .. } = self;
        if *checks == Checks::None {
            return Ok(("NOT verified".to_string(), None));
        }
        leftovers::require_solved(problem, &bundle.solution)?;
        if let Some(excess) = &bundle.excess {
            bail!("{excess}");
        }
        let with_its_main =
            matches!(caller, Caller::Unknown).then(|| self.write(graph, true, true)).transpose()?;
        let program = with_its_main.as_ref().unwrap_or(bundle);
        let text = self.caller.complete(&program.text);

        let compiler = Compiler::new(judge, graph.build, &program.provided)?;
        let mut compiled = compiler.compile_in_any(&text, graph.edition()?);
        if let Caller::Driver(Stub { signature, .. }) = caller {
            compiled =
                compiled.with_context(|| format!("beside a driver that calls `{signature}`"));
        }
        let compiled = compiled?;
        if with_its_main.is_some() {
            compiler.compile(&bundle.text, compiled.edition, Form::Library)?;
        }
        let (edition, mut builds) = (compiled.edition, vec![compiled]);
        let mut advice = format!("submit as Rust {edition}");
        if let Some(why) = self.why_every_edition() {
            for &other in judge.editions.iter().filter(|&&other| other != edition) {
                builds.push(compiler.compile(&text, other, Form::Program).context(why)?);
                advice += &format!(" or {other}");
            }
        }
        let outcome = match checks {
            Checks::All => cases::run(self, graph.build.get()?, &compiler, &text, &builds)?,
            _ => "compiled, but NO cases run".to_string(),
        };
        Ok((format!("{outcome} ({}); {advice}", compiler.versions()?), Some(edition)))
    }
}
