//! Chooses a crate name that is free in the workspace.

use super::draft::{Draft, Origin};
use super::names;
use anyhow::{bail, ensure, Context, Result};
use judge::text::clip;
use judge::workspace::Workspace;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use toml_edit::DocumentMut;

pub enum Place {
    Free(String),
    /// This very problem is already there.
    Present(String),
}

pub fn choose(workspace: &Workspace, draft: &Draft, wanted: Option<&str>) -> Result<Place> {
    let problems = workspace.problems()?;
    let packages = other_packages(workspace, &problems);
    let is_reserved = |name: &str| names::is_reserved(name) || packages.contains(&key(name));
    let usable = |name: String| if is_reserved(&name) { format!("{name}-problem") } else { name };
    let mut taken = entries(&workspace.root);
    taken.extend(entries(&workspace.testdata("")));

    let name = match (wanted, &draft.origin) {
        (Some(name), _) => {
            let is_plain =
                |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
            ensure!(
                name.starts_with(|c: char| c.is_ascii_lowercase()) && name.chars().all(is_plain) && name.len() <= 64 && !key(name).contains("--"),
                "`{}` is not a crate name: use up to 64 lower-case letters, digits and single hyphens, a letter first",
                clip(name, 70)
            );
            ensure!(
                !is_reserved(name),
                "Rust, cargo or this workspace uses the name `{name}`; choose another --name"
            );
            name.to_string()
        }
        (None, Some(origin)) => {
            if let Some(name) = problems.into_iter().find(|name| is_from(workspace, name, origin)) {
                return Ok(Place::Present(name));
            }
            let title = names::slug(&origin.title);
            // A group reads "Site - Contest", and the contest is what tells two apart.
            let contest = names::slug(
                origin.contest.split_once(" - ").map_or(&origin.contest, |parts| parts.1),
            );
            let numbered = (2..).map(|number| format!("{title}-{number}"));
            let mut options = [title.clone(), format!("{title}-{contest}")]
                .into_iter()
                .chain(numbered)
                .map(usable);
            options.find(|name| !taken.contains(name)).unwrap_or_default()
        }
        (None, None) => usable(names::of_class(&draft.class).with_context(|| {
            format!("no crate name follows from the class `{}`; give one with --name", draft.class)
        })?),
    };
    if taken.contains(&key(&name)) {
        bail!("`{name}` or its testdata already exists, and is left as it is; use --name for a second crate");
    }
    Ok(Place::Free(name))
}

/// Names with the same key are one folder on some systems, or one crate to rustc.
fn key(name: &str) -> String {
    name.to_lowercase().replace('_', "-")
}

fn entries(folder: &Path) -> BTreeSet<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.map(|entry| key(&entry.file_name().to_string_lossy())).collect()
}

fn toml(path: &Path) -> Option<DocumentMut> {
    fs::read_to_string(path).ok()?.parse().ok()
}

/// Every library and tool. A problem of the same name would make `cargo -p` ambiguous.
fn other_packages(workspace: &Workspace, problems: &[String]) -> BTreeSet<String> {
    let lock = toml(&workspace.root.join("Cargo.lock")).unwrap_or_default();
    let packages = lock.get("package").and_then(|packages| packages.as_array_of_tables());
    let names = packages.into_iter().flatten().filter_map(|package| package.get("name")?.as_str());
    names.filter(|name| !problems.iter().any(|problem| problem == name)).map(key).collect()
}

fn is_from(workspace: &Workspace, problem: &str, origin: &Origin) -> bool {
    let manifest = toml(&workspace.root.join(problem).join("Cargo.toml")).unwrap_or_default();
    let field = |name| {
        ["package", "metadata", "source", name]
            .iter()
            .try_fold(manifest.as_item(), |item, key| item.get(key))?
            .as_str()
    };
    origin.fields().into_iter().all(|(name, value)| field(name) == Some(value))
}
