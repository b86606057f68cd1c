//! Asks cargo which crates a problem uses, and reads those that its code mentions.

use super::judges::Judge;
use super::source::{self, Origin, Reading};
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{DependencyKind, Edition, Metadata, MetadataCommand, Package, Target};
use judge::workspace::Workspace;
use std::collections::BTreeMap;
use std::fs;
use std::process::{Child, Command, Stdio};

/// A position in the list of crates.
pub type CrateId = usize;
/// The problem's `lib.rs`, which becomes the root of the submission.
pub const SOLUTION: CrateId = 0;

pub enum Role {
    Solution,
    /// The problem's `main.rs`.
    Main,
    /// A library of the user's own.
    Local,
    /// A downloaded library, with the notice that its licence requires.
    Foreign {
        notice: String,
    },
    /// The judge has it.
    Provided,
    /// It cannot be inlined, for this reason.
    Refused(&'static str),
}

pub struct Crate {
    /// As Rust code spells it.
    pub name: String,
    pub role: Role,
    /// The whole crate as one file; empty if it is not to be inlined.
    pub text: String,
    /// The crates that it can name.
    pub externs: BTreeMap<String, CrateId>,
}

/// What cargo knows of one problem's dependencies.
pub struct Graph {
    metadata: Metadata,
    /// `cargo tree`'s lines. Unlike the metadata, they give the features of this problem's build
    /// alone, not those of the whole workspace.
    tree: String,
    problem: String,
}

impl Graph {
    pub fn load(workspace: &Workspace, problem: &str) -> Result<Self> {
        let start = |command: &mut Command| {
            command
                .stdout(Stdio::piped())
                .stderr(Stdio::piped())
                .spawn()
                .context("cannot run cargo")
        };
        let finish = |child: Child| {
            let output = child.wait_with_output()?;
            ensure!(output.status.success(), "cargo: {}", String::from_utf8_lossy(&output.stderr));
            Ok(String::from_utf8(output.stdout)?)
        };
        let flags = ["--edges=normal", "--prefix=none", "--format={f}|{p} ", "--package", problem];
        let tree = start(workspace.cargo("tree").args(flags))?;
        // Without the filter, cargo would download the dependencies of every other platform.
        let flags = ["--format-version=1", "--filter-platform", env!("HOST")];
        let (metadata, tree) =
            (start(workspace.cargo("metadata").args(flags)).and_then(finish), finish(tree));
        Ok(Self {
            metadata: MetadataCommand::parse(metadata?)?,
            tree: tree?,
            problem: problem.into(),
        })
    }

    /// The solution first, then its `main` if wanted, then the libraries.
    pub fn crates(&self, judge: &Judge, with_main: bool) -> Result<Vec<Crate>> {
        let members = self.metadata.workspace_packages();
        let problem = members.into_iter().find(|package| package.name == self.problem);
        let problem = problem.with_context(|| format!("no package is named `{}`", self.problem))?;
        if let Some(reason) = obstacle(problem) {
            bail!("`{}` cannot be bundled, as it {reason}", problem.name);
        }
        let lib = library(problem).context("the problem has no src/lib.rs")?;
        let mut crates = vec![(problem, self.read(problem, lib, Role::Solution)?)];
        if with_main {
            let main = problem
                .targets
                .iter()
                .find(|bin| bin.is_bin() && bin.src_path.ends_with("src/main.rs"));
            let mut main =
                self.read(problem, main.context("the problem has no src/main.rs")?, Role::Main)?;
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
                    crates
                        .push((dependency, self.read(dependency, lib, role(dependency, judge)?)?));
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

    fn read(&self, package: &Package, target: &Target, role: Role) -> Result<Crate> {
        let origin = match role {
            Role::Solution | Role::Main => Some(Origin::Contestant),
            Role::Local | Role::Foreign { .. } => Some(Origin::Library),
            Role::Provided | Role::Refused(_) => None,
        };
        let text = origin.map(|origin| {
            let features = self.features(package).unwrap_or_default();
            let folder = package.manifest_path.as_std_path().with_file_name("");
            source::flatten(target.src_path.as_std_path(), &Reading { origin, features, folder })
        });
        let (name, text) = (target.name.replace('-', "_"), text.transpose()?.unwrap_or_default());
        Ok(Crate { name, role, text, externs: BTreeMap::new() })
    }
}

fn library(package: &Package) -> Option<&Target> {
    package
        .targets
        .iter()
        .find(|target| target.is_lib() || target.is_rlib() || target.is_proc_macro())
}

fn obstacle(package: &Package) -> Option<&'static str> {
    match () {
        () if package.targets.iter().any(Target::is_proc_macro) => Some("is a procedural macro"),
        () if package.targets.iter().any(Target::is_custom_build) => Some("has a build script"),
        () if package.edition == Edition::E2015 => Some("is written in edition 2015"),
        () => None,
    }
}

fn role(package: &Package, judge: &Judge) -> Result<Role> {
    Ok(match obstacle(package) {
        _ if judge.provides(&package.name, &package.version.to_string()) => Role::Provided,
        Some(reason) => Role::Refused(reason),
        None if package.source.is_none() => Role::Local,
        None => Role::Foreign { notice: notice(package)? },
    })
}

/// The package's name and licence text. Of several licences it takes MIT, the shortest.
fn notice(package: &Package) -> Result<String> {
    let folder = package.manifest_path.with_file_name("");
    let entries = folder.read_dir_utf8()?.flatten().filter(|entry| entry.path().is_file());
    let mut files: Vec<_> =
        entries.map(|entry| (entry.file_name().to_uppercase(), entry.into_path())).collect();
    files.retain(|(name, _)| {
        ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
    });
    files.sort();
    let licence = package.license.as_deref().unwrap_or("its own licence");
    if !licence.contains(" AND ") && files.iter().any(|(name, _)| name.contains("MIT")) {
        files.retain(|(name, _)| name.contains("MIT"));
    }
    let mut notice = format!("Parts of {} {}, under {licence}:\n", package.name, package.version);
    for (_, path) in files {
        notice += &format!("\n{}\n", judge::text::decode(&fs::read(path)?)?.trim_end());
    }
    Ok(notice)
}
