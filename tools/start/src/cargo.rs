//! Calls cargo, and reads what it says that it built.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, thread};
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
    cargo.args(["--color=never", "--message-format=json-render-diagnostics", "--package", package]);
    cargo.env("CARGO_TERM_QUIET", "false");
    let mut cargo = cargo.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let stderr = cargo.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?;
    let listener = thread::spawn(|| {
        let mut said = String::new();
        for line in BufReader::new(stderr).lines().map_while(Result::ok) {
            match line.trim_start().split_once(' ') {
                Some(("Blocking", waiting)) => eprintln!("cargo is {waiting}"),
                Some(("Compiling", _)) => {}
                _ => said = said + &line + "\n",
            }
        }
        said
    });
    let output = cargo.wait_with_output()?;
    let said = listener.join().unwrap_or_default();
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
