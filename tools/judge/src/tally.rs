//! How the tools run a problem's test programs and learn the outcome.
//!
//! An exit status cannot tell a failed case from a failed build, or a pass from a program that ran
//! nothing. So a test program leaves a tally in a folder, and only a tally counts as a pass.

use crate::workspace::{package_folder, Workspace};
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
}

impl Tally {
    pub fn is_pass(self) -> bool {
        self.passed > 0 && self.failed == 0
    }

    /// Leaves the tally of the problem whose test is running.
    pub(crate) fn leave(self, folder: &Path) -> Result<()> {
        let file = folder.join(package_folder()?.file_name().context("no problem folder")?);
        Ok(fs::write(file, format!("{} {}", self.passed, self.failed))?)
    }
}

/// Where test programs leave their tallies.
pub struct Tallies(TempDir);

impl Tallies {
    pub fn new() -> Result<Self> {
        Ok(Self(TempDir::new().context("cannot make a temporary folder")?))
    }

    /// The command that runs `tests/<test>.rs` of each problem. Further arguments reach the tests.
    pub fn command(&self, workspace: &Workspace, problems: &[String], test: &str) -> Command {
        let mut cargo = workspace.cargo("test");
        cargo.env(crate::text::USER_FOLDER, std::env::current_dir().unwrap_or_default());
        cargo.args(problems.iter().map(|problem| format!("--package={problem}")));
        cargo.args(["--test", test, "--", "--tally"]).arg(self.0.path());
        cargo
    }

    /// `None` if the problem's test never got as far as a verdict.
    pub fn of(&self, problem: &str) -> Option<Tally> {
        let text = fs::read_to_string(self.0.path().join(problem)).ok()?;
        let (passed, failed) = text.split_once(' ')?;
        Some(Tally { passed: passed.parse().ok()?, failed: failed.parse().ok()? })
    }
}
