//! Which of the archive's crates were members, and where in the list each stood. The last in that
//! list is the newest contest, so a problem must come back to its own place.

use super::archived;
use anyhow::Result;
use std::fs;
use std::path::PathBuf;
use workspace::files::{self, MB};
use workspace::{insertion_point, Workspace, ARCHIVE};

fn file(workspace: &Workspace) -> PathBuf {
    workspace.root.join(ARCHIVE).join("members.txt")
}

/// The members and the archived members together, oldest first.
pub fn read(workspace: &Workspace) -> Result<Vec<String>> {
    let mut order: Vec<_> = workspace.members()?.into_iter().map(|member| member.name).collect();
    let crates: Vec<_> = archived(workspace).into_iter().map(|(name, _)| name).collect();
    if !file(workspace).exists() {
        // Format version 2 kept no list. Its crates count as members, older than any problem.
        let problems = workspace.problems()?;
        let first = problems.first().and_then(|it| order.iter().position(|name| *name == it.name));
        let at = first.unwrap_or(order.len());
        order.splice(at..at, crates);
        return Ok(order);
    }
    let text = files::read_text(&file(workspace), MB)?;
    let recorded: Vec<_> = text.lines().map(String::from).collect();
    for name in recorded.iter().filter(|name| crates.contains(name)) {
        if !order.contains(name) {
            order.insert(insertion_point(&order, &recorded, name), name.clone());
        }
    }
    Ok(order)
}

pub fn write(workspace: &Workspace, order: &[String]) -> Result<()> {
    files::write_file(&file(workspace), (order.join("\n") + "\n").as_bytes())
}

/// An archive that has no crate left needs no list.
pub fn tidy(workspace: &Workspace) {
    if archived(workspace).is_empty() {
        let _ = fs::remove_file(file(workspace));
        let _ = fs::remove_dir(workspace.root.join(ARCHIVE));
    }
}
