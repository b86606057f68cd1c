//! Tells at `just test` what `just bundle` would otherwise tell too late: that a dependency will
//! not reach the judge as it is. It reads only what the build has said, and starts no program.

use anyhow::{Context, Result};
use std::fs;
use toml_edit::{Item, Table};
use workspace::build::{Availability, Build, Obstacle, Package};
use workspace::display::words;
use workspace::files::files_below;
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
    let lock = Manifest::load(&workspace.root.join("Cargo.lock"))?;
    let search = Search { problem, build, judge: &judge, shared: &shared, lock };
    let name = manifest.package()?;
    let own = search.built().find(|package| package.is_local && package.name == name);
    let own = own.context("the problem was not built")?;
    let mut warnings = Vec::new();
    for dependency in manifest.dependencies(&shared) {
        let Some(package) = search.resolve(own, dependency.package) else {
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
    problem: &'a Member,
    build: &'a Build,
    judge: &'a Judge,
    shared: &'a Manifest,
    lock: Manifest,
}

impl<'a> Search<'a> {
    /// The entries of `Cargo.lock` under a package. Each is a name, then a version and a source as
    /// far as it takes to tell namesakes apart. A local package has no source.
    fn locked_dependencies(&self, user: &Package) -> Vec<&str> {
        let packages = self.lock.get(&["package"]).and_then(Item::as_array_of_tables);
        let is_user = |entry: &&Table| {
            let text = |key| entry.get(key).and_then(Item::as_str);
            text("name") == Some(&user.name)
                && text("version") == Some(&user.version)
                && text("source").is_none() == user.is_local
        };
        let list = packages.and_then(|it| it.iter().find(is_user)?.get("dependencies")?.as_array());
        list.into_iter().flatten().filter_map(|entry| entry.as_str()).collect()
    }

    /// The package of this name that was built for `user`.
    fn resolve(&self, user: &Package, name: &str) -> Option<&'a Package> {
        let entries = self.locked_dependencies(user);
        let entry = entries.iter().find(|entry| entry.split(' ').next() == Some(name))?;
        let (version, source) = (entry.split(' ').nth(1), entry.split(' ').nth(2));
        self.built()
            .filter(|package| package.name == name)
            .filter(|package| version.is_none_or(|version| package.version == version))
            .max_by_key(|package| package.is_local == source.is_none())
    }

    fn built(&self) -> impl Iterator<Item = &'a Package> {
        self.build.artifacts().iter().map(|artifact| &artifact.package)
    }

    /// The first package at or below this one that cannot be inlined and may be needed.
    fn obstacle_from(&self, start: &'a Package) -> Option<(&'a Package, Obstacle)> {
        let (mut found, mut next) = (vec![start], 0);
        while let Some(&package) = found.get(next) {
            next += 1;
            match Availability::of(package, self.judge, Some(self.build)) {
                Availability::Provided => continue,
                Availability::Refused(Obstacle::ProceduralMacro(names))
                    if package != start && !self.mentions(&names) =>
                {
                    continue
                }
                Availability::Refused(obstacle) => return Some((package, obstacle)),
                Availability::Inlined => {}
            }
            for name in self.dependencies(package) {
                found.extend(self.resolve(package, &name).filter(|new| !found.contains(new)));
            }
        }
        None
    }

    /// The lock file mixes a local package's dependencies with those of its tests.
    fn dependencies(&self, package: &Package) -> Vec<String> {
        if !package.is_local {
            let entries = self.locked_dependencies(package).into_iter();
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
            words(&text).any(|word| names.iter().any(|name| name == word && word != REPLACED))
        })
    }
}
