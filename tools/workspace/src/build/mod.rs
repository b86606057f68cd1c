//! Has cargo build what a command needs, once, and gives the programs that it names.

mod freshness;
mod groups;
mod messages;
mod obstacle;
mod pins;

pub use groups::Builds;
pub use messages::{Artifact, BuildScript, Package, Product, Target};
pub use obstacle::{Availability, Obstacle};

use crate::{files, Member, Workspace};
use anyhow::{bail, ensure, Context, Result};
use messages::Messages;
use pins::Pins;
use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

/// What to build of each problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Program,
    /// The program, without optimisation and with debug information.
    Debuggable,
    /// The program and `tests/cases.rs`.
    Cases,
    /// The program and `tests/stress.rs`.
    Stress,
}

impl Goal {
    pub fn test(self) -> Option<&'static str> {
        match self {
            Self::Program | Self::Debuggable => None,
            Self::Cases => Some("cases"),
            Self::Stress => Some("stress"),
        }
    }
}

/// A problem's programs. A later build does not change them.
#[derive(Clone, Debug)]
pub struct Programs {
    pub solution: PathBuf,
    /// The goal's test program, or the solution again if it has none.
    pub test: PathBuf,
}

/// A finished build. Its programs are there until it is dropped.
pub struct Build {
    goal: Goal,
    messages: Messages,
    pins: Pins,
}

impl Build {
    /// A problem that does not compile is no error here, and stops no other.
    pub fn run(workspace: &Workspace, problems: &[Member], goal: Goal) -> Result<Self> {
        let usual = ["--keep-going", "--message-format=json-diagnostic-rendered-ansi"];
        let mut flags = Vec::from(usual.map(String::from));
        for problem in problems {
            let manifest = problem.manifest().map_err(|_| workspace.explain_cargo(""))?;
            flags.push(format!("--package={}", problem.package_id()?));
            if goal.test().is_none() {
                flags.push(format!("--bin={}", manifest.program(&problem.folder)?));
            }
        }
        if let Some(test) = goal.test() {
            flags.extend(["--bins".into(), format!("--test={test}")]);
        }
        let profile = (goal == Goal::Debuggable).then(|| "--profile=debugging".to_string());
        flags.extend(profile.clone());
        let waiting = "waiting for the build of another command, such as `just watch`";
        let _lock = files::lock_or_say(&workspace.state().join("build.lock"), Some(waiting))?;
        let build = || {
            let start = SystemTime::now();
            let output = workspace.cargo("build", &flags)?;
            let messages = Messages::parse(&String::from_utf8_lossy(&output.stdout));
            if !output.status.success() && messages.errors.is_empty() {
                return Err(workspace.explain_cargo(&String::from_utf8_lossy(&output.stderr)));
            }
            let stale = freshness::stale_packages(workspace, &messages.artifacts, start)?;
            Ok((messages, stale))
        };
        let (mut messages, mut stale) = build()?;
        if !stale.is_empty() {
            let mut flags = Vec::from_iter(stale.iter().map(|id| format!("--package={id}")));
            flags.extend(profile.into_iter().chain(target_flag(&messages.artifacts)));
            workspace.cargo("clean", &flags)?;
            (messages, stale) = build()?;
            ensure!(stale.is_empty(), "cargo does not rebuild {stale:?}; run `cargo clean`");
        }
        let pins = Pins::of(workspace, &messages.artifacts)?;
        Ok(Self { goal, messages, pins })
    }

    /// Builds one problem and shows what the compiler says. It is an error if that fails.
    pub fn one(workspace: &Workspace, problem: &Member, goal: Goal) -> Result<(Self, Programs)> {
        let build = Self::run(workspace, std::slice::from_ref(problem), goal)?;
        show_once(&build.messages.warnings);
        build.show_errors();
        let programs = build.programs(problem)?;
        Ok((build, programs))
    }

    /// Each of the compiler's errors, once.
    pub fn errors(&self) -> String {
        self.messages.errors.concat()
    }

    pub fn show_errors(&self) {
        show_once(&self.messages.errors);
    }

    pub fn artifacts(&self) -> &[Artifact] {
        &self.messages.artifacts
    }

    pub fn scripts(&self) -> &[BuildScript] {
        &self.messages.scripts
    }

    pub fn programs(&self, problem: &Member) -> Result<Programs> {
        let manifest = problem.manifest()?;
        let solution =
            self.executable(problem, Product::Program, manifest.program(&problem.folder)?)?;
        let test = match self.goal.test() {
            Some(test) => self.executable(problem, Product::Test, test)?,
            None => solution.clone(),
        };
        Ok(Programs { solution, test })
    }

    fn executable(&self, problem: &Member, product: Product, name: &str) -> Result<PathBuf> {
        let folder = files::canonical(&problem.folder)?;
        let is_own = |path: &Path| files::canonical(path).is_ok_and(|path| path == folder);
        let is_wanted = |artifact: &&Artifact| {
            artifact.target.product() == product
                && artifact.target.name == name
                && is_own(&artifact.package.folder)
        };
        let Some(artifact) = self.artifacts().iter().find(is_wanted) else {
            ensure!(self.messages.errors.is_empty(), "{problem} does not compile");
            let file =
                if product == Product::Test { format!("tests/{name}") } else { "src/main".into() };
            bail!("{problem} has no {file}.rs");
        };
        let sharers = self.artifacts().iter().filter(|other| other.files == artifact.files);
        ensure!(
            sharers.count() == 1,
            "{problem} shares the name of its program, `{name}`, with another crate, and cargo keeps \
             only one; rename the [[bin]]"
        );
        self.pins.get(artifact).context("cargo named no program")
    }
}

/// Prints the compiler's messages on standard error, without repeats.
fn show_once<'a>(messages: impl IntoIterator<Item = &'a String>) {
    let mut shown = HashSet::new();
    for message in messages.into_iter().filter(|&message| shown.insert(message)) {
        let _ = anstream::stderr().write_all(message.as_bytes());
    }
}

/// `--target=..`, if cargo is set to build for a platform by name. `cargo clean` and rustc must be told,
/// and cargo's messages have the name only within their paths.
pub fn target_flag(artifacts: &[Artifact]) -> Option<String> {
    let own = artifacts
        .iter()
        .rfind(|it| it.package.is_local && it.target.product() == Product::Library)?;
    let known = Command::new("rustc").arg("--print=target-list").output().ok()?.stdout;
    let is_in_the_path = |target: &&str| own.files.iter().flatten().any(|part| part == *target);
    String::from_utf8_lossy(&known).lines().find(is_in_the_path).map(|it| format!("--target={it}"))
}
