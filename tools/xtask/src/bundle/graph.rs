//! Asks cargo which crates a problem uses, and reads those that its code mentions.

use super::crates::{Crate, Role, RUNTIME, SOLUTION};
use super::notice::notice;
use super::source::{self, Origin, Reading};
use anyhow::{anyhow, bail, Context, Result};
use cargo_metadata::{DependencyKind, Edition, Metadata, MetadataCommand, Package, Target};
use judge::build::{self, Build, Goal, Obstacle};
use judge::judges::Judge;
use judge::workspace::{Member, Workspace};
use std::collections::BTreeMap;
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;

const SPARING_FEATURE: &str = "small";

/// Cargo's build of the problem, made when it is first asked for. Most bundles can be written
/// without it, and so need not wait.
pub struct SharedBuild<'a> {
    workspace: &'a Workspace,
    problem: &'a Member,
    goal: Goal,
    build: OnceLock<Result<Build>>,
}

impl<'a> SharedBuild<'a> {
    pub fn new(workspace: &'a Workspace, problem: &'a Member, goal: Goal) -> Self {
        Self { workspace, problem, goal, build: OnceLock::new() }
    }

    pub fn get(&self) -> Result<&Build> {
        let run = || Build::run(self.workspace, std::slice::from_ref(self.problem), self.goal);
        self.build.get_or_init(run).as_ref().map_err(|error| anyhow!("{error:#}"))
    }
}

/// What cargo knows of one problem's dependencies.
pub struct Graph<'a> {
    metadata: Metadata,
    /// `cargo tree`'s lines. Unlike the metadata, they give the features of this problem's build
    /// alone, not those of the whole workspace.
    tree: String,
    package: String,
    program: String,
    pub build: &'a SharedBuild<'a>,
    /// Whether the runtime is read without its fast paths, to make room.
    pub is_sparing: bool,
}

impl<'a> Graph<'a> {
    pub fn load(
        workspace: &Workspace,
        problem: &Member,
        build: &'a SharedBuild<'a>,
    ) -> Result<Self> {
        let start = |command: &mut Command| {
            command
                .stdout(Stdio::piped())
                .stderr(Stdio::piped())
                .spawn()
                .context("cannot run cargo")
        };
        let finish = |child: Child| {
            let output = child.wait_with_output()?;
            if !output.status.success() {
                return Err(workspace.explain_cargo(&String::from_utf8_lossy(&output.stderr)));
            }
            Ok(String::from_utf8(output.stdout)?)
        };
        let manifest = problem.manifest()?;
        let (package, program) = (manifest.package()?, manifest.program(&problem.folder)?);
        let flags = [
            "--edges=normal",
            "--prefix=none",
            "--format={f}|{p} ",
            "--package",
            &problem.package_id()?,
        ];
        let tree = start(workspace.cargo("tree").args(flags))?;
        // Without the filter, cargo would download the dependencies of every other platform.
        let flags = ["--format-version=1", "--filter-platform", env!("HOST")];
        let (metadata, tree) =
            (start(workspace.cargo("metadata").args(flags)).and_then(finish), finish(tree));
        let metadata = MetadataCommand::parse(metadata?)?;
        Ok(Self {
            metadata,
            tree: tree?,
            package: package.into(),
            program: program.into(),
            build,
            is_sparing: false,
        })
    }

    fn problem(&self) -> Result<&Package> {
        let members = self.metadata.workspace_packages();
        let problem = members.into_iter().find(|package| package.name == self.package);
        problem.with_context(|| format!("no package is named `{}`", self.package))
    }

    pub fn edition(&self) -> Result<u16> {
        Ok(self.problem()?.edition.as_str().parse()?)
    }

    /// The solution first, then its `main` if wanted, then the libraries.
    pub fn crates(&self, judge: &Judge, with_main: bool) -> Result<Vec<Crate>> {
        let problem = self.problem()?;
        if let Some(obstacle) = self.obstacle(problem)? {
            bail!("`{}` cannot be bundled, as it {obstacle}", problem.name);
        }
        let lib = library(problem).context("the problem has no src/lib.rs")?;
        let mut crates = vec![(problem, self.read(problem, lib, Role::Solution, judge)?)];
        if with_main {
            let main = problem.targets.iter().find(|bin| bin.is_bin() && bin.name == self.program);
            let mut main = self.read(
                problem,
                main.context("the problem has no src/main.rs")?,
                Role::Main,
                judge,
            )?;
            main.externs.insert(lib.name.replace('-', "_"), SOLUTION);
            crates.push((problem, main));
        }
        let mut next = 0;
        while let Some(&(package, _)) = crates.get(next) {
            for (name, dependency) in self.dependencies(package) {
                let mut words =
                    crates[next].1.text.split(|c: char| !c.is_alphanumeric() && c != '_');
                if !words.any(|word| word == name) {
                    continue;
                }
                let known = crates.iter().position(|(package, _)| package.id == dependency.id);
                let id = known.unwrap_or(crates.len());
                if let (None, Some(lib)) = (known, library(dependency)) {
                    crates.push((
                        dependency,
                        self.read(dependency, lib, self.role(dependency, judge)?, judge)?,
                    ));
                }
                crates[next].1.externs.insert(name.to_string(), id);
            }
            next += 1;
        }
        Ok(crates.into_iter().map(|(_, read)| read).collect())
    }

    fn dependencies(&self, package: &Package) -> Vec<(&str, &Package)> {
        let nodes = self.metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
        let edges = nodes.filter(|node| node.id == package.id).flat_map(|node| &node.deps);
        edges
            .filter(|edge| edge.dep_kinds.iter().any(|info| info.kind == DependencyKind::Normal))
            .map(|edge| (edge.name.as_str(), &self.metadata[&edge.pkg]))
            .filter(|(_, package)| library(package).is_some() && self.features(package).is_some())
            .collect()
    }

    /// `None` if the problem's build leaves the package out.
    fn features(&self, package: &Package) -> Option<Vec<&str>> {
        let name = format!("{} v{} ", package.name, package.version);
        let mut lines = self.tree.lines().filter_map(|line| line.split_once('|'));
        Some(lines.find(|(_, package)| package.starts_with(&name))?.0.split(',').collect())
    }

    fn role(&self, package: &Package, judge: &Judge) -> Result<Role> {
        if judge.provides(&package.name, &package.version.to_string()) {
            return Ok(Role::Provided);
        }
        Ok(match self.obstacle(package)? {
            Some(obstacle) => Role::Refused(obstacle),
            None if package.source.is_none() => Role::Local,
            None => Role::Foreign { notice: notice(package)? },
        })
    }

    fn obstacle(&self, package: &Package) -> Result<Option<Obstacle>> {
        if package.targets.iter().any(|target| target.is_proc_macro() || target.is_custom_build()) {
            return Ok(self.build.get()?.obstacle(&identity(package)));
        }
        Ok(Obstacle::of_name(&package.name))
    }

    /// The `cfg`s that the package's build script sets.
    fn cfgs(&self, package: &Package) -> Result<&[String]> {
        if !package.targets.iter().any(Target::is_custom_build) {
            return Ok(&[]);
        }
        let build = self.build.get()?;
        let script = build.scripts().iter().find(|script| script.package_id == package.id.repr);
        let failure =
            || anyhow!("the build script of `{}` did not run\n{}", package.name, build.errors());
        Ok(&script.ok_or_else(failure)?.cfgs)
    }

    fn read(&self, package: &Package, target: &Target, role: Role, judge: &Judge) -> Result<Crate> {
        let edition: u16 = target.edition.as_str().parse()?;
        let uses_proconio = package.dependencies.iter().any(|it| it.name == "proconio");
        let flatten = |origin| {
            let mut features = self.features(package).unwrap_or_default();
            features
                .extend((self.is_sparing && package.name == RUNTIME).then_some(SPARING_FEATURE));
            let reading = Reading {
                origin,
                features,
                cfgs: self.cfgs(package)?,
                is_2015: target.edition == Edition::E2015,
                escapes_gen: origin == Origin::Library || !judge.editions.contains(&edition),
                replaces_fastout: uses_proconio && judge.version_of("proconio").is_none(),
                folder: identity(package).folder,
            };
            source::flatten(target.src_path.as_std_path(), &reading)
        };
        let text = match role {
            Role::Solution | Role::Main => flatten(Origin::Contestant)?,
            Role::Local | Role::Foreign { .. } => flatten(Origin::Library)?,
            Role::Provided | Role::Refused(_) => String::new(),
        };
        let name = target.name.replace('-', "_");
        Ok(Crate { name, package: identity(package), role, text, externs: BTreeMap::new() })
    }
}

fn library(package: &Package) -> Option<&Target> {
    package
        .targets
        .iter()
        .find(|target| target.is_lib() || target.is_rlib() || target.is_proc_macro())
}

/// The package as a build names it.
fn identity(package: &Package) -> build::Package {
    build::Package {
        id: package.id.repr.clone(),
        name: package.name.to_string(),
        version: package.version.to_string(),
        folder: package.manifest_path.as_std_path().with_file_name(""),
        is_local: package.source.is_none(),
    }
}
