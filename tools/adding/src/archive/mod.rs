//! `just archive`: moves problems and their cases out of the workspace, and back.

mod order;

use anyhow::{bail, ensure, Context, Result};
use lexopt::prelude::*;
use std::path::{Component, Path, PathBuf};
use std::process::ExitCode;
use walkdir::WalkDir;
use workspace::cli::Recipe;
use workspace::display::say;
use workspace::files::is_hidden;
use workspace::{Change, Manifest, Member, Transaction, Workspace, ARCHIVE, TESTDATA};

pub const RECIPE: Recipe = Recipe {
    name: "archive",
    usage: "usage: just archive [--undo] PROBLEM|FOLDER...",
    run: command,
};

fn command(workspace: &Workspace, mut parser: lexopt::Parser) -> Result<ExitCode> {
    let (mut given, mut undoes) = (Vec::new(), false);
    while let Some(argument) = parser.next()? {
        match argument {
            Value(name) => given.push(name.string()?),
            Long("undo") => undoes = true,
            _ => bail!(argument.unexpected()),
        }
    }
    if given.is_empty() {
        let here = workspace.problem_here()?.filter(|_| !undoes);
        given.push(here.ok_or(lexopt::Error::from("PROBLEM is missing"))?.name);
    }
    let transaction = Transaction::begin(workspace)?;
    let find = if undoes { find_archived } else { find_present };
    let mut names = given.iter().map(|given| find(workspace, given)).collect::<Result<Vec<_>>>()?;
    // A folder takes in the problems that it holds.
    names.sort_by(|one, other| Path::new(one).cmp(Path::new(other)));
    names.dedup_by(|later, earlier| Path::new(later).starts_with(earlier));

    let change = if undoes { restoring(workspace, &names)? } else { archiving(workspace, &names)? };
    order::write(workspace, &change.order)?;
    let applied = transaction.apply(&change);
    order::tidy(workspace);
    applied?;
    transaction.update_lock_file();
    for name in names {
        if undoes {
            say(format_args!("{name} is back"));
        } else {
            say(format_args!(
                "moved {name} to {ARCHIVE}/{name}; `just archive --undo {name}` brings it back"
            ));
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The crates in the archive, each with the name that it would have again.
pub fn archived(workspace: &Workspace) -> Vec<(String, Member)> {
    let archive = workspace.root.join(ARCHIVE);
    let mut walk = WalkDir::new(&archive).sort_by_file_name().into_iter();
    let mut found = Vec::new();
    while let Some(entry) = walk.next() {
        let Some(folder) = entry.ok().filter(|entry| entry.file_type().is_dir()) else { continue };
        let member =
            workspace.member_at(folder.path()).filter(|member| member.manifest_path().exists());
        if member.is_some() || is_hidden(folder.path()) || folder.path() == archive.join(TESTDATA) {
            walk.skip_current_dir();
        }
        let name = |member: &Member| Some(member.name.split_once('/')?.1.to_string());
        found.extend(member.and_then(|member| Some((name(&member)?, member))));
    }
    found
}

fn find_present(workspace: &Workspace, given: &str) -> Result<String> {
    match workspace.folder_of_problems(given)? {
        Some((folder, _)) if folder.is_empty() => {
            bail!("`{given}` is the whole workspace; name what to archive")
        }
        Some((folder, _)) => Ok(folder),
        None => Ok(workspace.find(given)?.name),
    }
}

fn find_archived(workspace: &Workspace, given: &str) -> Result<String> {
    let given = given.trim_end_matches(['/', '\\']);
    let given = given.strip_prefix(&format!("{ARCHIVE}/")).unwrap_or(given);
    let crates = archived(workspace);
    if !given.is_empty() && crates.iter().any(|(name, _)| Path::new(name).starts_with(given)) {
        return Ok(given.to_string());
    }
    let problems = Vec::from_iter(crates.iter().map(|(name, _)| workspace.member(name)));
    let found = workspace::by_name(&problems, given)?;
    Ok(found.with_context(|| format!("{ARCHIVE}/ has no problem `{given}`"))?.name)
}

fn archiving(workspace: &Workspace, names: &[String]) -> Result<Change> {
    let members = workspace.members()?;
    ensure!(
        !members.iter().any(|member| member.is_within(ARCHIVE)),
        "{ARCHIVE}/ holds a member of the workspace; rename that first"
    );
    for member in members.iter().filter(|it| !names.iter().any(|name| it.is_within(name))) {
        for needed in needed_folders(workspace, member, &member.name) {
            if let Some(name) = names.iter().find(|name| needed.starts_with(name)) {
                bail!("{member} depends on a crate in {name}, and without it cargo would stop for every problem; archive both, or remove that dependency");
            }
        }
    }
    let mut change = Change { order: order::read(workspace)?, ..Change::default() };
    for name in names {
        let within = members.iter().filter(|member| member.is_within(name));
        change.leaving.extend(within.map(|member| member.name.clone()));
        for part in [name.clone(), format!("{TESTDATA}/{name}")] {
            plan(workspace, &part, &format!("{ARCHIVE}/{part}"), &mut change)?;
        }
    }
    Ok(change)
}

fn restoring(workspace: &Workspace, names: &[String]) -> Result<Change> {
    let (members, crates, mut change) = (
        workspace.members()?,
        archived(workspace),
        Change { order: order::read(workspace)?, ..Change::default() },
    );
    for name in names {
        for (own_name, member) in crates.iter().filter(|(own, _)| Path::new(own).starts_with(name))
        {
            if !change.order.contains(own_name) {
                continue;
            }
            for needed in needed_folders(workspace, member, own_name) {
                let comes_too = names.iter().any(|name| needed.starts_with(name));
                ensure!(
                    comes_too || workspace.root.join(&needed).exists(),
                    "{own_name} depends on {}, which is not here; bring both back together",
                    needed.display()
                );
            }
            let package = member.package()?;
            if let Some(namesake) =
                members.iter().find(|it| it.package().is_ok_and(|it| it == package))
            {
                bail!("{member} and {namesake} are both the package `{package}`; rename or archive one");
            }
            change.joining.push(own_name.clone());
        }
        for part in [name.clone(), format!("{TESTDATA}/{name}")] {
            plan(workspace, &format!("{ARCHIVE}/{part}"), &part, &mut change)?;
        }
    }
    Ok(change)
}

/// The folders of a crate's dependencies, from the root, when the crate itself is at `place`.
fn needed_folders(workspace: &Workspace, member: &Member, place: &str) -> Vec<PathBuf> {
    let (Ok(manifest), Ok(shared)) = (member.manifest(), Manifest::load(&workspace.manifest()))
    else {
        return Vec::new();
    };
    let mut folders = Vec::new();
    for dependency in manifest.all_dependencies(&shared) {
        let Some(path) = dependency.path else { continue };
        let mut folder = workspace.root.join(if dependency.is_shared { "" } else { place });
        // The folder may not exist, so the system cannot be asked.
        for part in Path::new(path).components() {
            match part {
                Component::ParentDir => drop(folder.pop()),
                Component::CurDir => {}
                _ => folder.push(part),
            }
        }
        folders.extend(folder.strip_prefix(&workspace.root).map(PathBuf::from));
    }
    folders
}

/// Adds the moves that take one folder to another. Folders are merged, but never two crates.
fn plan(workspace: &Workspace, from: &str, to: &str, change: &mut Change) -> Result<()> {
    let (source, target) = (workspace.root.join(from), workspace.root.join(to));
    let is_crate = |folder: &Path| folder.join("Cargo.toml").exists();
    if source.is_dir() && target.is_dir() && !is_crate(&source) && !is_crate(&target) {
        for entry in source.read_dir()? {
            let name = entry?.file_name();
            let name = name.to_string_lossy();
            plan(workspace, &format!("{from}/{name}"), &format!("{to}/{name}"), change)?;
        }
    } else if source.symlink_metadata().is_ok() {
        change.moves.push((from.to_string(), to.to_string()));
    }
    Ok(())
}
