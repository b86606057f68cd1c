//! Checks by content what cargo decides by time.
//!
//! Cargo reuses an artifact if it is newer than its sources. An older file moved into place fools
//! that, and so does another checkout that shares the target folder. So whenever cargo compiles one
//! of the user's crates, a digest of the artifact and its sources is recorded, and a reused artifact
//! is trusted only if it still has that digest.

use super::messages::Artifact;
use crate::files::{canonical, files_below, write_file};
use crate::{platform, Workspace};
use anyhow::{Context, Result};
use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// `tools/launcher` builds these and leaves no record here. They take long to build again, so one that is
/// newer than every change to its sources is trusted.
const TOOLS: [&str; 4] = ["judge", "tools-workspace", "tools-text", "common-runtime"];

/// Records what a build that began at `start` compiled, and names the packages of which it reused
/// something that may be out of date.
pub(super) fn stale_packages(
    workspace: &Workspace,
    artifacts: &[Artifact],
    start: SystemTime,
) -> Result<Vec<String>> {
    let records = workspace.state().join("built");
    fs::create_dir_all(&records).context("cannot record the build")?;
    let (mut stale, mut contents) = (Vec::new(), HashMap::new());
    for artifact in artifacts {
        let package = &artifact.package;
        let Some(file) = artifact.files.first() else { continue };
        if !package.is_local {
            continue;
        }
        let sources = sources(workspace, artifact);
        let mut digests = Vec::new();
        for source in &sources {
            let known = contents.entry(source.clone());
            digests.push(*known.or_insert_with(|| digest(fs::read(source).ok())));
        }
        let built = file.metadata().ok().map(|file| (file.len(), file.modified().ok()));
        let (record, now) = (records.join(digest(file).to_string()), digest((built, digests)));

        let is_a_new_tool = || {
            let built = file.metadata().and_then(|file| file.modified());
            TOOLS.contains(&package.name.as_str())
                && built.is_ok_and(|built| !sources.iter().any(|it| changed_since(it, built)))
        };

        // A file saved during the build may or may not be in it; the next build settles that.
        if sources.iter().any(|source| changed_since(source, start)) {
            let _ = fs::remove_file(record);
        } else if fs::read(&record).is_ok_and(|recorded| recorded == now.to_le_bytes()) {
            continue;
        } else if !artifact.was_reused || is_a_new_tool() {
            fs::write(record, now.to_le_bytes()).context("cannot record the build")?;
        } else {
            stale.push(package.id.clone());
        }
    }
    // `just watch` follows these. After a failed build some are missing, so earlier ones are kept.
    let mut followed = BTreeSet::from_iter(workspace.compiled_files());
    let before = followed.len();
    followed.extend(contents.into_keys().filter_map(|source| canonical(&source).ok()));
    if followed.len() > before {
        followed.retain(|file| file.exists());
        let lines: String = followed.iter().map(|file| format!("{}\n", file.display())).collect();
        write_file(&workspace.compiled_files_list(), lines.as_bytes())?;
    }
    stale.sort();
    stale.dedup();
    Ok(stale)
}

fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn changed_since(file: &Path, start: SystemTime) -> bool {
    let changed = file.metadata().ok().and_then(|file| platform::changed_at(&file));
    changed.is_some_and(|changed| (start..=SystemTime::now()).contains(&changed))
}

/// The files that the compiler read, or else all those of the package.
fn sources(workspace: &Workspace, artifact: &Artifact) -> Vec<PathBuf> {
    let list = artifact.files.iter().rev().find_map(|file| {
        let stem = file.file_stem()?.to_str()?;
        let is_library = artifact.target.is_library();
        let unprefixed = stem.strip_prefix("lib").filter(|_| is_library).unwrap_or(stem);
        fs::read_to_string(file.with_file_name(format!("{unprefixed}.d"))).ok()
    });
    match list {
        Some(list) => prerequisites(&list).map(|source| workspace.root.join(source)).collect(),
        None => files_below(&artifact.package.folder).collect(),
    }
}

/// The files after the colon in a makefile's first rule, where `\ ` is a space in a name.
fn prerequisites(rules: &str) -> impl Iterator<Item = String> {
    let list =
        rules.lines().next().and_then(|rule| rule.split_once(": ")).map_or("", |rule| rule.1);
    let names: Vec<_> =
        list.replace("\\ ", "\0").split(' ').map(|n| n.replace('\0', " ")).collect();
    names.into_iter().filter(|name| !name.is_empty())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_may_have_spaces() {
        let rules = "/my work/x.d: a/lib.rs /my\\ work/b.rs\n\na/lib.rs:\n";
        assert_eq!(Vec::from_iter(super::prerequisites(rules)), ["a/lib.rs", "/my work/b.rs"]);
    }
}
