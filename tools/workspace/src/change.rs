//! Changes that take several steps, made whole or not at all.
//!
//! A change is written down before its first step. If a step fails, the others are undone. If the
//! program is killed, the next command finds the note and takes the steps that are left.

use super::{moving, roster, Workspace};
use crate::display::shown;
use crate::files::{self, MB};
use crate::json::Record;
use anyhow::{ensure, Context, Result};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// The folder that holds the note, and files that are being written.
const PENDING: &str = ".new-pending";
const NOTE: &str = "change.json";

/// Members leave the list before anything moves and join it after, so cargo never sees half of one.
#[derive(Clone, Debug, Default)]
pub struct Change {
    pub leaving: Vec<String>,
    /// From and to, below the root.
    pub moves: Vec<(String, String)>,
    pub joining: Vec<String>,
    /// Members, oldest first. One that joins takes its place by this, or else goes last.
    pub order: Vec<String>,
}

crate::record! {
    /// A change as it is written down.
    struct Note {
        leaving: Vec<String>,
        from: Vec<String>,
        to: Vec<String>,
        joining: Vec<String>,
        order: Vec<String>,
    }
}

impl Change {
    fn to_text(&self) -> String {
        let Self { leaving, moves, joining, order } = self.clone();
        let (from, to) = moves.into_iter().unzip();
        Note { leaving, from, to, joining, order }.to_text()
    }

    fn from_text(text: &str) -> Option<Self> {
        let Note { leaving, from, to, joining, order } = Note::from_text(text)?;
        Some(Self { leaving, moves: from.into_iter().zip(to).collect(), joining, order })
    }
}

/// The right to change the workspace, among all processes. It ends when this is dropped.
pub struct Transaction<'a> {
    workspace: &'a Workspace,
    _lock: File,
}

/// Finishes a change that was interrupted, if there is one.
pub(super) fn recover(workspace: &Workspace) -> Result<()> {
    if workspace.root.join(PENDING).join(NOTE).exists() {
        Transaction::begin(workspace)?;
    }
    Ok(())
}

impl<'a> Transaction<'a> {
    pub fn begin(workspace: &'a Workspace) -> Result<Self> {
        let lock = files::lock(&workspace.root.join("target/new.lock"))?;
        let transaction = Self { workspace, _lock: lock };
        let note = transaction.note();
        if note.exists() {
            let change = Change::from_text(&files::read_text(&note, MB)?);
            let change = change.with_context(|| format!("{} is damaged", shown(&note)))?;
            let finished = transaction.take_steps(&change);
            finished.with_context(|| format!("cannot finish the change in {}", shown(&note)))?;
            eprintln!("note: a change that was interrupted is now finished");
        }
        transaction.tidy();
        Ok(transaction)
    }

    /// A name below the root at which to write something that a change will move into place.
    pub fn staged(&self, name: &str) -> String {
        format!("{PENDING}/{name}")
    }

    pub fn apply(&self, change: &Change) -> Result<()> {
        let result = self.try_change(change);
        self.tidy();
        result
    }

    /// Records the members in `Cargo.lock`. If that fails, the next cargo command does it.
    pub fn update_lock_file(&self) {
        let _ = self.workspace.cargo("update", &["--workspace", "--offline"]);
    }

    fn try_change(&self, change: &Change) -> Result<()> {
        let (moves, root) = (&change.moves, &self.workspace.root);
        for (_, to) in moves {
            let to = root.join(to);
            ensure!(to.symlink_metadata().is_err(), "{} already exists", shown(&to));
        }
        // Putting the manifest back by a rename needs no room on the disk.
        let (manifest, copy) = (self.workspace.manifest(), root.join(self.staged("manifest")));
        files::write_file(&copy, &files::read_file(&manifest, MB)?)?;
        files::write_file(&self.note(), change.to_text().as_bytes())?;
        let Err(error) = self.take_steps(change) else { return Ok(()) };
        for (from, to) in moves.iter().rev() {
            let _ = self.shift(to, from);
        }
        if fs::read(&copy).ok() != fs::read(&manifest).ok() {
            let _ = fs::rename(copy, manifest);
        }
        Err(error)
    }

    /// Each step may have been taken already.
    fn take_steps(&self, change: &Change) -> Result<()> {
        if !change.leaving.is_empty() {
            roster::remove(self.workspace, &change.leaving)?;
        }
        for (from, to) in &change.moves {
            self.shift(from, to)?;
        }
        if !change.joining.is_empty() {
            roster::add(self.workspace, &change.joining, &change.order)?;
        }
        Ok(())
    }

    /// Moves what is still at `from`, and removes the folders that this leaves empty.
    fn shift(&self, from: &str, to: &str) -> Result<()> {
        let root = &self.workspace.root;
        moving::shift(&root.join(from), &root.join(to))?;
        for parent in Path::new(from).ancestors().skip(1) {
            let _ = fs::remove_dir(root.join(parent));
        }
        Ok(())
    }

    fn note(&self) -> PathBuf {
        self.workspace.root.join(PENDING).join(NOTE)
    }

    fn tidy(&self) {
        let _ = fs::remove_file(self.note());
        let _ = fs::remove_dir_all(self.workspace.root.join(PENDING));
    }
}
