//! Chooses a folder and a package name that are free in the workspace.

use super::draft::Draft;
use super::names::{self, MAX_NAME};
use crate::archive::archived;
use anyhow::{bail, ensure, Context, Result};
use std::collections::{BTreeSet, HashMap};
use text::clip;
use workspace::{Manifest, Member, Origin, Workspace, ARCHIVE, TESTDATA};

/// The top-level folders that are the workspace's own.
const NOT_FOR_PROBLEMS: [&str; 6] = [ARCHIVE, TESTDATA, "common", "docs", "target", "tools"];

/// Where new problems go, below the root: empty, or with a `/` at its end.
#[derive(Clone, Debug, Default)]
pub struct Folder(String);

impl Folder {
    pub fn parse(workspace: &Workspace, given: &str) -> Result<Self> {
        let parts: Vec<_> =
            given.split(['/', '\\']).filter(|part| !["", "."].contains(part)).collect();
        let is_allowed = |c: char| c.is_alphanumeric() || "-_. ".contains(c);
        let is_plain =
            |part: &&str| part.starts_with(char::is_alphanumeric) && part.chars().all(is_allowed);
        ensure!(
            !given.starts_with(['/', '\\']) && parts.iter().all(is_plain),
            "`{}` is not a folder for --in: give a path from the workspace's root, of letters, digits and hyphens",
            clip(given, 70)
        );
        let mut folder = String::new();
        for part in parts {
            let place = workspace.root.join(&folder).join(part);
            let is_own = folder.is_empty() && NOT_FOR_PROBLEMS.contains(&key(part).as_str());
            ensure!(
                !is_own && !place.is_file() && !place.join("Cargo.toml").exists(),
                "`{folder}{part}` has another use; choose another folder for --in"
            );
            folder = format!("{folder}{part}/");
        }
        Ok(Self(folder))
    }
}

pub enum Place {
    Free {
        member: Member,
        package: String,
    },
    /// This very problem is already there, or in the archive.
    Present(Member),
}

/// What is in use. It is read once for any number of new problems.
pub struct Places<'a> {
    workspace: &'a Workspace,
    folder: &'a Folder,
    /// The problems that came from payloads, present or archived.
    origins: HashMap<Origin, Member>,
    /// The packages of all problems.
    packages: BTreeSet<String>,
    libraries: BTreeSet<String>,
    /// The names in the folder.
    entries: BTreeSet<String>,
}

impl<'a> Places<'a> {
    pub fn load(workspace: &'a Workspace, folder: &'a Folder) -> Result<Self> {
        let mut problems = workspace.problems()?;
        problems.extend(archived(workspace).into_iter().map(|(_, member)| member));
        let (mut origins, mut packages) = (HashMap::new(), BTreeSet::new());
        for problem in problems {
            let Ok(manifest) = problem.manifest() else { continue };
            packages.insert(key(manifest.package()?));
            if let Some(origin) = manifest.origin() {
                origins.entry(origin).or_insert(problem);
            }
        }
        let libraries = &locked_packages(workspace) - &packages;
        let entries = entries(workspace, folder);
        Ok(Self { workspace, folder, origins, packages, libraries, entries })
    }

    /// Notes a problem that has been made.
    pub fn take(&mut self, member: &Member, package: &str, origin: Option<Origin>) {
        self.entries.insert(key(member.short_name()));
        self.packages.insert(key(package));
        self.origins.extend(origin.map(|origin| (origin, member.clone())));
    }

    pub fn choose(&self, draft: &Draft, wanted: Option<&str>) -> Result<Place> {
        let present = draft.origin.as_ref().and_then(|origin| self.origins.get(origin));
        if let Some(member) = present.filter(|_| wanted.is_none()) {
            return Ok(Place::Present(member.clone()));
        }
        let is_reserved =
            |name: &str| names::is_reserved(name) || self.libraries.contains(&key(name));
        let usable =
            |name: String| if is_reserved(&name) { format!("{name}-problem") } else { name };
        let is_free = |name: &String| !self.entries.contains(name);
        let name = match (wanted, &draft.name, &draft.origin) {
            (Some(name), ..) => {
                ensure!(
                    names::is_plain(name),
                    "`{}` is not a crate name: use up to {MAX_NAME} lower-case letters, digits and single hyphens",
                    clip(name, 70)
                );
                ensure!(
                    !is_reserved(name),
                    "Rust, cargo or this workspace uses the name `{name}`; choose another --name"
                );
                name.to_string()
            }
            (None, Some(name), _) => {
                let names = [name.clone()].into_iter().chain(numbered(name.clone()));
                names.map(usable).find(is_free).unwrap_or_default()
            }
            (None, None, Some(origin)) => {
                titles(origin).map(usable).find(is_free).unwrap_or_default()
            }
            (None, None, None) => usable(names::of_class(&draft.class).with_context(|| {
                format!(
                    "no crate name follows from the class `{}`; give one with --name",
                    draft.class
                )
            })?),
        };
        let member = self.workspace.member(&format!("{}{name}", self.folder.0));
        if self.entries.contains(&key(&name)) {
            bail!(
                "`{member}` or its testdata already exists, here or in {ARCHIVE}/, and is left as it is; \
                 use --name for a second crate"
            );
        }

        // Packages share one space of names, whatever their folders.
        let lettered =
            if name.starts_with(|c: char| c.is_ascii_digit()) { format!("p{name}") } else { name };
        let qualified = (!self.folder.0.is_empty())
            .then(|| format!("{}-{lettered}", names::slug(&self.folder.0)));
        let mut packages =
            [lettered.clone()].into_iter().chain(qualified).chain(numbered(lettered));
        let package = packages
            .find(|name| !self.packages.contains(&key(name)) && !is_reserved(name))
            .unwrap_or_default();
        Ok(Place::Free { member, package })
    }
}

/// The names for a problem from a payload, best first.
fn titles(origin: &Origin) -> impl Iterator<Item = String> {
    let title = names::slug(&origin.title);
    // A group reads "Site - Contest", and the contest is what tells two apart.
    let contest =
        names::slug(origin.contest.split_once(" - ").map_or(&origin.contest, |parts| parts.1));
    let plain = [title.clone(), format!("{title}-{contest}")];
    plain.into_iter().chain(numbered(title))
}

/// `name-2`, `name-3` and so on.
fn numbered(name: String) -> impl Iterator<Item = String> {
    (2..).map(move |number| format!("{name}-{number}"))
}

/// Names with the same key are one folder on some systems, or one crate to rustc.
fn key(name: &str) -> String {
    name.to_lowercase().replace('_', "-")
}

/// The names in use in a folder: by crates or by cases, present or archived.
fn entries(workspace: &Workspace, folder: &Folder) -> BTreeSet<String> {
    let tops = [workspace.root.clone(), workspace.root.join(ARCHIVE)];
    let places =
        tops.iter().flat_map(|top| [top.join(&folder.0), top.join(TESTDATA).join(&folder.0)]);
    let entries = places.flat_map(|place| place.read_dir()).flatten().flatten();
    entries.map(|entry| key(&entry.file_name().to_string_lossy())).collect()
}

/// The packages in `Cargo.lock` that are downloaded or are members. A problem with the name of one
/// would make `cargo -p` ambiguous.
fn locked_packages(workspace: &Workspace) -> BTreeSet<String> {
    let lock = Manifest::load(&workspace.root.join("Cargo.lock")).ok();
    let packages = lock.as_ref().and_then(|lock| lock.get(&["package"])?.as_array_of_tables());
    let downloaded =
        packages.into_iter().flatten().filter(|package| package.contains_key("source"));
    let mut names: BTreeSet<_> =
        downloaded.filter_map(|it| it.get("name")?.as_str()).map(key).collect();
    let members = workspace.members().unwrap_or_default();
    let libraries =
        members.iter().filter(|member| !member.is_problem() || member.is_within("tools"));
    names.extend(libraries.flat_map(Member::package).map(|name| key(&name)));
    names
}
