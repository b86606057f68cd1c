//! Asks cargo which crates a problem uses, and reads those that its code mentions.

use super::crates::{Crate, Role, LIBRARY, RUNTIME, SOLUTION};
use super::metadata::{Metadata, Package};
use super::notice::notice;
use super::source::{self, Options, Origin};
use super::streams::Sharing;
use super::views::{self, Views};
use anyhow::{anyhow, bail, Context, Result};
use std::collections::BTreeMap;
use std::sync::OnceLock;
use std::{panic, thread};
use workspace::build::{Availability, Build, Goal, Product, Target};
use workspace::display::words;
use workspace::json::Record;
use workspace::judges::Judge;
use workspace::{Member, Workspace};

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

/// What to read of a problem and its libraries.
#[derive(Clone, Default)]
pub struct Selection {
    pub with_main: bool,
    /// Whether the runtime leaves the program on the stack that it was given.
    pub keeps_given_stack: bool,
    /// Whether topics are read even if they seem to be of no use.
    pub reads_every_topic: bool,
    pub views: Views,
    pub sharing: Sharing,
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
}

impl<'a> Graph<'a> {
    pub fn load(
        workspace: &Workspace,
        problem: &Member,
        build: &'a SharedBuild<'a>,
    ) -> Result<Self> {
        let ask = |subcommand, flags: &[&str]| {
            let output = workspace.cargo(subcommand, flags)?;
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
        let (tree, metadata) = thread::scope(|scope| {
            let tree = scope.spawn(|| ask("tree", &flags));
            // Without the filter, cargo would download the dependencies of every other platform.
            let metadata = ask("-vV", &[]).and_then(|about| {
                let host = about.lines().find_map(|line| line.strip_prefix("host: "));
                ask("metadata", &["--format-version=1", "--filter-platform", host.unwrap_or("")])
            });
            (tree.join().unwrap_or_else(|panic| panic::resume_unwind(panic)), metadata)
        });
        let metadata =
            Metadata::from_text(&metadata?).context("cannot read what `cargo metadata` says")?;
        Ok(Self { metadata, tree: tree?, package: package.into(), program: program.into(), build })
    }

    fn problem(&self) -> Result<&Package> {
        let mut members = self
            .metadata
            .packages
            .iter()
            .filter(|it| self.metadata.workspace_members.contains(&it.id));
        let problem = members.find(|package| package.name == self.package);
        problem.with_context(|| format!("no package is named `{}`", self.package))
    }

    pub fn edition(&self) -> Result<u16> {
        Ok(self.problem()?.library().context("the problem has no src/lib.rs")?.edition.parse()?)
    }

    /// The solution first, then its `main` if wanted, then the libraries.
    pub fn crates(&self, judge: &Judge, selection: &Selection) -> Result<Vec<Crate>> {
        let problem = self.problem()?;
        if let Availability::Refused(obstacle) = self.availability(problem, judge)? {
            bail!("`{}` cannot be bundled, as it {obstacle}", problem.name);
        }
        let lib = problem.library().context("the problem has no src/lib.rs")?;
        let read = |package, target, role| self.read(package, target, role, judge, None, selection);
        let mut crates = vec![(problem, read(problem, lib, Role::Solution)?)];
        if selection.with_main {
            let main = problem
                .targets
                .iter()
                .find(|bin| bin.product() == Product::Program && bin.name == self.program);
            let main = main.context("the problem has no src/main.rs")?;
            let mut main = read(problem, main, Role::Main)?;
            main.externs.insert(lib.name.replace('-', "_"), SOLUTION);
            crates.push((problem, main));
        }
        let views = selection.views.after_reading(crates.iter().map(|(_, own)| own));
        let selection = &Selection { views, ..selection.clone() };
        let mut next = 0;
        while let Some(&(package, _)) = crates.get(next) {
            for (name, dependency) in self.dependencies(package) {
                if !words(&crates[next].1.text).any(|word| word == name) {
                    continue;
                }
                let known = crates.iter().position(|(package, _)| package.id == dependency.id);
                let id = known.unwrap_or(crates.len());
                if let (None, Some(lib)) = (known, dependency.library()) {
                    let own = crates.iter().filter(|(package, _)| package.id == problem.id);
                    let users = String::from_iter(own.map(|(_, own)| own.text.as_str()));
                    let may_skip_topics =
                        !selection.reads_every_topic && self.is_used_only_by(dependency, problem);
                    let (role, users) =
                        (self.role(dependency, judge)?, may_skip_topics.then_some(users.as_str()));
                    let read = self.read(dependency, lib, role, judge, users, selection)?;
                    crates.push((dependency, read));
                }
                crates[next].1.externs.insert(name.to_string(), id);
            }
            next += 1;
        }
        let mut crates = Vec::from_iter(crates.into_iter().map(|(_, read)| read));
        // Another of the user's libraries may need them, and may have been read after `common`.
        if views.after_reading(&crates) != views {
            return self.crates(judge, &Selection { views: Views::Kept, ..selection.clone() });
        }
        selection.sharing.add_flushes(&mut crates);
        Ok(crates)
    }

    fn dependencies(&self, package: &Package) -> Vec<(&str, &Package)> {
        let nodes = self.metadata.resolve.nodes.iter().filter(|node| node.id == package.id);
        let with_id = |id: &String| self.metadata.packages.iter().find(|package| package.id == *id);
        nodes
            .flat_map(|node| &node.deps)
            .filter(|edge| edge.dep_kinds.iter().any(|info| info.kind.is_none()))
            .filter_map(|edge| Some((edge.name.as_str(), with_id(&edge.pkg)?)))
            .filter(|(_, package)| package.library().is_some() && self.features(package).is_some())
            .collect()
    }

    fn is_used_only_by(&self, library: &Package, problem: &Package) -> bool {
        let others = self.metadata.packages.iter().filter(|it| it.id != problem.id);
        let mut in_the_build = others.filter(|it| self.features(it).is_some());
        in_the_build.all(|it| self.dependencies(it).iter().all(|used| used.1.id != library.id))
    }

    /// `None` if the problem's build leaves the package out.
    fn features(&self, package: &Package) -> Option<Vec<&str>> {
        let name = format!("{} v{} ", package.name, package.version);
        let mut lines = self.tree.lines().filter_map(|line| line.split_once('|'));
        Some(lines.find(|(_, package)| package.starts_with(&name))?.0.split(',').collect())
    }

    fn availability(&self, package: &Package, judge: &Judge) -> Result<Availability> {
        let needs_build =
            package.has(Product::ProceduralMacro) || package.has(Product::BuildScript);
        Ok(Availability::of(
            &package.identity(),
            judge,
            needs_build.then(|| self.build.get()).transpose()?,
        ))
    }

    fn role(&self, package: &Package, judge: &Judge) -> Result<Role> {
        Ok(match self.availability(package, judge)? {
            Availability::Provided => Role::Provided,
            Availability::Refused(obstacle) => Role::Refused(obstacle),
            Availability::Inlined if package.identity().is_local => Role::Local,
            Availability::Inlined => Role::Foreign { notice: notice(package)? },
        })
    }

    /// The `cfg`s that the package's build script sets.
    fn cfgs(&self, package: &Package) -> Result<&[String]> {
        if !package.has(Product::BuildScript) {
            return Ok(&[]);
        }
        let build = self.build.get()?;
        let script = build.scripts().iter().find(|script| script.package_id == package.id);
        let failure =
            || anyhow!("the build script of `{}` did not run\n{}", package.name, build.errors());
        Ok(&script.ok_or_else(failure)?.cfgs)
    }

    fn read(
        &self,
        package: &Package,
        target: &Target,
        role: Role,
        judge: &Judge,
        users: Option<&str>,
        selection: &Selection,
    ) -> Result<Crate> {
        let edition: u16 = target.edition.parse()?;
        let uses_proconio = self.dependencies(package).iter().any(|(_, it)| it.name == "proconio");
        let features = match package.name.as_str() {
            RUNTIME => {
                let stack = selection.keeps_given_stack.then_some("given-stack");
                selection.sharing.runtime_features.iter().copied().chain(stack).collect()
            }
            LIBRARY if selection.views != Views::Kept => {
                let features = self.features(package).unwrap_or_default();
                features.into_iter().filter(|&feature| feature != views::FEATURE).collect()
            }
            _ => self.features(package).unwrap_or_default(),
        };
        let flatten = |origin| {
            let options = Options {
                origin,
                features,
                cfgs: self.cfgs(package)?,
                is_2015: edition == 2015,
                escapes_gen: origin == Origin::Library
                    || !(judge.are_editions_known && judge.editions.contains(&edition)),
                replaces_fastout: uses_proconio && judge.version_of("proconio").is_none(),
                users,
                folder: package.identity().folder,
            };
            source::flatten(&target.src_path, &options)
        };
        let text = match role {
            Role::Solution | Role::Main => flatten(Origin::Contestant)?,
            Role::Local | Role::Foreign { .. } => flatten(Origin::Library)?,
            Role::Provided | Role::Refused(_) => String::new(),
        };
        let name = target.name.replace('-', "_");
        Ok(Crate { name, package: package.identity(), role, text, externs: BTreeMap::new() })
    }
}
