//! Changes that take several steps, made whole or not at all.
//!
//! A change is written down before its first step. If a step fails, the others are undone. If the
//! program is killed, the next command finds the journal and takes the steps that are left.

use crate::display::shown;
use crate::files::{self, MB};
use crate::json::Record;
use crate::{member_list, moving, Workspace};
use anyhow::{ensure, Context, Result};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// The folder that holds the journal, and files that are being written.
const PENDING: &str = ".new-pending";
const JOURNAL: &str = "change.json";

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
    struct Journal {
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
        Journal { leaving, from, to, joining, order }.to_text()
    }

    fn from_text(text: &str) -> Option<Self> {
        let Journal { leaving, from, to, joining, order } = Journal::from_text(text)?;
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
    if workspace.root.join(PENDING).join(JOURNAL).exists() {
        Transaction::begin(workspace)?;
    }
    Ok(())
}

impl<'a> Transaction<'a> {
    pub fn begin(workspace: &'a Workspace) -> Result<Self> {
        let lock = files::lock(&workspace.root.join("target/new.lock"))?;
        let transaction = Self { workspace, _lock: lock };
        let journal = transaction.journal();
        if journal.exists() {
            let change = Change::from_text(&files::read_text(&journal, MB)?);
            let change = change.with_context(|| format!("{} is damaged", shown(&journal)))?;
            let finished = transaction.take_steps(&change);
            finished.with_context(|| format!("cannot finish the change in {}", shown(&journal)))?;
            eprintln!("note: a change that was interrupted is now finished");
        }
        transaction.clean_up();
        Ok(transaction)
    }

    /// A name below the root at which to write something that a change will move into place.
    pub fn staged(&self, name: &str) -> String {
        format!("{PENDING}/{name}")
    }

    pub fn apply(&self, change: &Change) -> Result<()> {
        let result = self.try_change(change);
        self.clean_up();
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
        files::write_file(&self.journal(), change.to_text().as_bytes())?;
        let Err(error) = self.take_steps(change) else { return Ok(()) };
        for (from, to) in moves.iter().rev() {
            let _ = self.move_path(to, from);
        }
        if fs::read(&copy).ok() != fs::read(&manifest).ok() {
            let _ = fs::rename(copy, manifest);
        }
        Err(error)
    }

    /// Each step may have been taken already.
    fn take_steps(&self, change: &Change) -> Result<()> {
        if !change.leaving.is_empty() {
            member_list::remove(self.workspace, &change.leaving)?;
        }
        for (from, to) in &change.moves {
            self.move_path(from, to)?;
        }
        if !change.joining.is_empty() {
            member_list::add(self.workspace, &change.joining, &change.order)?;
        }
        Ok(())
    }

    /// Moves what is still at `from`, and removes the folders that this leaves empty.
    fn move_path(&self, from: &str, to: &str) -> Result<()> {
        let root = &self.workspace.root;
        moving::move_path(&root.join(from), &root.join(to))?;
        for parent in Path::new(from).ancestors().skip(1) {
            let _ = fs::remove_dir(root.join(parent));
        }
        Ok(())
    }

    fn journal(&self) -> PathBuf {
        self.workspace.root.join(PENDING).join(JOURNAL)
    }

    fn clean_up(&self) {
        let _ = fs::remove_file(self.journal());
        let _ = fs::remove_dir_all(self.workspace.root.join(PENDING));
    }
}
