//! Calls cargo, and reads what it says that it built.

use crate::cargo_output::output_of;
use std::collections::HashMap;
use std::path::PathBuf;
use std::process::Command;
use std::{env, io};
use tinyjson::JsonValue;

/// A crate that cargo compiled, now or earlier.
pub struct Artifact {
    pub manifest: PathBuf,
    /// The crate's `lib.rs` or `main.rs`.
    pub source: PathBuf,
    pub file: PathBuf,
    pub executable: Option<PathBuf>,
    pub was_reused: bool,
}

/// What a cargo command did.
pub struct Report {
    pub artifacts: Vec<Artifact>,
    /// What it said, if it failed.
    pub failure: Option<String>,
}

pub fn command(subcommand: &str) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.arg(subcommand);
    cargo
}

/// Builds a package in silence, but for telling when cargo waits for a lock.
pub fn build(package: &str) -> io::Result<Report> {
    let mut cargo = command("build");
    cargo.args(["--message-format=json-render-diagnostics", "--package", package]);
    let output = output_of(&mut cargo)?;
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    Ok(Report {
        artifacts: String::from_utf8_lossy(&output.stdout).lines().filter_map(artifact).collect(),
        failure: (!output.status.success()).then_some(said),
    })
}

fn artifact(line: &str) -> Option<Artifact> {
    let JsonValue::Object(message) = line.parse().ok()? else { return None };
    let path = |value: &JsonValue| value.get::<String>().map(PathBuf::from);
    Some(Artifact {
        manifest: path(message.get("manifest_path")?)?,
        source: path(message.get("target")?.get::<HashMap<_, _>>()?.get("src_path")?)?,
        file: path(message.get("filenames")?.get::<Vec<_>>()?.first()?)?,
        executable: path(message.get("executable")?),
        was_reused: *message.get("fresh")?.get()?,
    })
}
