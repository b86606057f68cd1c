//! Tells at `just test` what `just bundle` would otherwise tell too late: that a dependency will
//! not reach the judge as it is. It reads only what the build has said, and starts no program.

use anyhow::Result;
use plumbing::files::files_below;
use std::cell::OnceCell;
use std::fs;
use toml_edit::Item;
use workspace::build::{Build, Obstacle, Package, Standing};
use workspace::judges::{Judge, Judges};
use workspace::{Manifest, Member, Workspace};

/// The one procedural macro that the bundler has a stand-in for.
const REPLACED: &str = "fastout";

/// A line for each dependency in doubt. A fault in the settings is left for the tests to report.
pub fn warnings(workspace: &Workspace, problem: &Member, build: &Build) -> Vec<String> {
    try_warnings(workspace, problem, build).unwrap_or_default()
}

fn try_warnings(workspace: &Workspace, problem: &Member, build: &Build) -> Result<Vec<String>> {
    let (manifest, shared) = (problem.manifest()?, Manifest::load(&workspace.manifest())?);
    let judge = Judges::load(workspace)?.of_problem(&manifest, None)?;
    let search =
        Search { workspace, problem, build, judge: &judge, shared: &shared, lock: OnceCell::new() };
    let mut warnings = Vec::new();
    for dependency in manifest.dependencies(&shared) {
        let Some(package) = search.resolve(manifest.package()?, dependency.package) else {
            continue;
        };
        let (name, site) = (dependency.name, &judge.name);
        let own_version = judge
            .version_of(&package.name)
            .filter(|_| !judge.provides(&package.name, &package.version));
        let versions = own_version.map(|own| {
            format!(
                "`{name}` is {} here, but {site} has {own}; ask for that in Cargo.toml",
                package.version
            )
        });
        let obstacle = search.obstacle_from(package).map(|(culprit, obstacle)| {
            if culprit == package {
                format!("`{name}` cannot be submitted to {site}, as it {obstacle}")
            } else {
                format!(
                    "`{name}` may not reach {site}: it uses `{}`, which {obstacle}",
                    culprit.name
                )
            }
        });
        warnings.extend(versions.or(obstacle).map(|warning| format!("{problem}: {warning}")));
    }
    Ok(warnings)
}

struct Search<'a> {
    workspace: &'a Workspace,
    problem: &'a Member,
    build: &'a Build,
    judge: &'a Judge,
    shared: &'a Manifest,
    lock: OnceCell<Option<Manifest>>,
}

impl<'a> Search<'a> {
    /// The entries of `Cargo.lock` under a package: `name`, or `name version` where it has two.
    fn locked_dependencies(&self, user: &str, is_local: bool) -> Vec<&str> {
        let lock =
            self.lock.get_or_init(|| Manifest::load(&self.workspace.root.join("Cargo.lock")).ok());
        let packages = lock.as_ref().and_then(|lock| lock.get(&["package"])?.as_array_of_tables());
        let entries = packages
            .into_iter()
            .flatten()
            .filter(|entry| entry.get("name").and_then(Item::as_str) == Some(user))
            .filter(|entry| entry.contains_key("source") != is_local);
        let lists = entries.filter_map(|entry| entry.get("dependencies")?.as_array());
        lists.flatten().filter_map(|entry| entry.as_str()).collect()
    }

    /// The package of this name that was built for `user`.
    fn resolve(&self, user: &str, name: &str) -> Option<&'a Package> {
        let built = self.build.artifacts().iter().map(|artifact| &artifact.package);
        // A problem may share its name with a downloaded crate, and no one depends on a problem.
        let mut named: Vec<_> = built.filter(|package| package.name == name).collect();
        if named.iter().any(|package| !package.is_local) {
            let problems = self.workspace.problems().unwrap_or_default();
            named.retain(|package| problems.iter().all(|it| it.folder != package.folder));
        }
        let mut named = named.into_iter().peekable();
        let first = *named.peek()?;
        let is_locked = |package: &&Package| {
            let entry = format!("{name} {}", package.version);
            [true, false]
                .iter()
                .any(|&is_local| self.locked_dependencies(user, is_local).contains(&entry.as_str()))
        };
        named.filter(|package| *package != first).find(is_locked).or(Some(first))
    }

    /// The first package at or below this one that cannot be inlined and may be needed.
    fn obstacle_from(&self, start: &'a Package) -> Option<(&'a Package, Obstacle)> {
        let (mut found, mut next) = (vec![start], 0);
        while let Some(&package) = found.get(next) {
            next += 1;
            match Standing::of(package, self.judge, Some(self.build)) {
                Standing::Provided => continue,
                Standing::Refused(Obstacle::ProceduralMacro(names))
                    if package != start && !self.mentions(&names) =>
                {
                    continue
                }
                Standing::Refused(obstacle) => return Some((package, obstacle)),
                Standing::Inlined => {}
            }
            for name in self.dependencies(package) {
                found.extend(self.resolve(&package.name, &name).filter(|new| !found.contains(new)));
            }
        }
        None
    }

    /// The lock file mixes a local package's dependencies with those of its tests.
    fn dependencies(&self, package: &Package) -> Vec<String> {
        if !package.is_local {
            let entries = self.locked_dependencies(&package.name, false).into_iter();
            return entries.filter_map(|entry| entry.split(' ').next()).map(String::from).collect();
        }
        let Ok(manifest) = Manifest::load(&package.folder.join("Cargo.toml")) else {
            return Vec::new();
        };
        manifest
            .dependencies(self.shared)
            .iter()
            .map(|dependency| dependency.package.to_string())
            .collect()
    }

    fn mentions(&self, names: &[String]) -> bool {
        let mut sources =
            files_below(&self.problem.folder.join("src")).flat_map(fs::read_to_string);
        sources.any(|text| {
            text.split(|c: char| !c.is_alphanumeric() && c != '_')
                .any(|word| names.iter().any(|name| name == word && word != REPLACED))
        })
    }
}
