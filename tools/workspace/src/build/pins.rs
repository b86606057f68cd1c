//! Second names for a build's programs, so that a later build cannot swap one during a run.

use super::messages::Artifact;
use crate::{files, Workspace};
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::path::PathBuf;
use tempfile::TempDir;

/// A file in each folder of pins that is locked while the folder is in use.
const IN_USE: &str = ".in-use";

pub(super) struct Pins {
    _in_use: File,
    folder: TempDir,
}

impl Pins {
    /// The caller holds the lock on building.
    pub fn of(workspace: &Workspace, artifacts: &[Artifact]) -> Result<Self> {
        let all = workspace.state().join("running");
        fs::create_dir_all(&all)?;
        // A run that was interrupted leaves its folder behind.
        for folder in all.read_dir()?.flatten().map(|entry| entry.path()) {
            if File::open(folder.join(IN_USE)).map_or(true, |file| file.try_lock().is_ok()) {
                let _ = fs::remove_dir_all(folder);
            }
        }
        let folder = TempDir::new_in(all)?;
        let pins = Self { _in_use: files::lock(&folder.path().join(IN_USE))?, folder };
        for artifact in artifacts {
            if let (Some(program), Some(pin)) = (&artifact.executable, pins.get(artifact)) {
                if !pin.exists() && fs::hard_link(program, &pin).is_err() {
                    fs::copy(program, pin).context("cannot keep a copy of the program")?;
                }
            }
        }
        Ok(pins)
    }

    pub fn get(&self, artifact: &Artifact) -> Option<PathBuf> {
        Some(self.folder.path().join(artifact.executable.as_ref()?.file_name()?))
    }
}
