//! Runs a program on one input under limits. Whether its answer is right is for `validate`.

mod batch;
mod clock;
mod conversation;
mod interactive;
mod process;
mod referee;
mod tester;
mod watcher;

use clock::Pause;
use process::{Ended, Process};
pub(crate) use referee::{Referee, RefereeKind};
pub(crate) use watcher::watch;

use crate::cases::Data;
use crate::functions::Role;
use crate::kind::{Kind, MARK};
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs};
use tempfile::TempDir;
use workspace::files::MB;
use workspace::settings::NamedFiles;

/// The most that a program may print, unless it is expected to print more.
pub(crate) const MAX_OUTPUT: u64 = 64 * MB;

/// Something that can be started.
#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub path: PathBuf,
    pub arguments: Vec<String>,
    pub variables: Vec<(&'static str, OsString)>,
}

impl Program {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), arguments: Vec::new(), variables: Vec::new() }
    }

    /// This very test program, which then does no more than call one of the contestant's functions.
    pub fn in_role(role: Role, files: &NamedFiles) -> Result<Self> {
        Ok(Self { variables: role.variables(files), ..Self::at(env::current_exe()?) })
    }

    pub fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.path);
        // A backtrace would cost the time and memory being measured, and bury the panic's location.
        command.env("RUST_BACKTRACE", "0").env(common_runtime::ANSWER_MARK, MARK);
        command.args(&self.arguments).envs(self.variables.iter().cloned()).current_dir(folder);
        command
    }
}

/// Where a problem's programs run, and where they are given files.
pub(crate) struct Workdir {
    pub folder: PathBuf,
    scratch: TempDir,
    paths_given: AtomicUsize,
}

impl Workdir {
    /// The scratch folder goes `within` another, or else among the system's.
    pub fn new(folder: &Path, within: Option<&Path>) -> Result<Self> {
        let scratch = within.map_or_else(TempDir::new, TempDir::new_in);
        let scratch = scratch.context("cannot make a temporary folder")?;
        Ok(Self { folder: folder.into(), scratch, paths_given: AtomicUsize::new(0) })
    }

    pub fn unused_path(&self) -> PathBuf {
        self.scratch.path().join(self.paths_given.fetch_add(1, Ordering::Relaxed).to_string())
    }

    /// An empty folder, which is removed when it is dropped.
    pub fn fresh_folder(&self) -> Result<TempDir> {
        TempDir::new_in(&self.scratch).context("cannot make a temporary folder")
    }
}

/// Writes data where a program will look for it. It is a copy, so the program cannot spoil the case.
pub(crate) fn write_copy(path: &Path, data: &Data) -> Result<()> {
    fs::write(path, data.bytes()?).context("cannot write a temporary file")
}

/// How a problem's programs take input and give output.
pub(crate) struct Runner {
    pub kind: Kind,
    pub files: NamedFiles,
    pub workdir: Workdir,
    /// Whether programs run as on a judge, where none of the problem's own files are.
    pub is_submission: bool,
}

impl Runner {
    /// The folder for one run: the problem's, or an empty one that lasts until its guard is dropped.
    fn run_folder(&self) -> Result<(PathBuf, Option<TempDir>)> {
        let is_isolated = self.files.any() || self.is_submission;
        let guard = is_isolated.then(|| self.workdir.fresh_folder()).transpose()?;
        Ok((guard.as_ref().map_or(&*self.workdir.folder, TempDir::path).into(), guard))
    }
}
