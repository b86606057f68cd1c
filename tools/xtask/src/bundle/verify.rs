//! Does to a submission what the judge will: compiles it alone, and runs the cases on it.

use super::judges::Judge;
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::Message;
use judge::tally::Tallies;
use judge::workspace::Workspace;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs};
use tempfile::TempDir;

/// An environment variable that names the compiler, such as a copy of the judge's own.
const COMPILER: &str = "JUDGE_RUSTC";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Program,
    /// Only check it, as a program.
    Check,
    /// Only check it, as code without `main`.
    CheckLibrary,
}

/// One run of `rustc` in a folder that holds nothing but the submission.
pub struct Compilation {
    folder: TempDir,
    edition: i64,
    rustc: Child,
}

fn rustc() -> Command {
    let mut rustc = Command::new(env::var_os(COMPILER).unwrap_or("rustc".into()));
    // An `env!("CARGO_PKG_NAME")` must fail here, as it would on the judge.
    for (name, _) in env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"CARGO") || name == "OUT_DIR" {
            rustc.env_remove(name);
        }
    }
    rustc
}

impl Compilation {
    /// `externs` are the flags for the crates that the judge provides.
    pub fn start(text: &str, edition: i64, goal: Goal, externs: &[String]) -> Result<Self> {
        let folder = TempDir::new().context("cannot make a temporary folder")?;
        fs::write(folder.path().join("submission.rs"), text)?;
        let mut rustc = rustc();
        rustc.current_dir(&folder).args([
            "submission.rs",
            "-Awarnings",
            &format!("--edition={edition}"),
        ]);
        rustc.args(externs).args(match goal {
            Goal::Program => ["-O", "--crate-type=bin"],
            Goal::Check => ["--emit=metadata", "--crate-type=bin"],
            Goal::CheckLibrary => ["--emit=metadata", "--crate-type=lib"],
        });
        let rustc = rustc
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .context("cannot run rustc")?;
        Ok(Self { folder, edition, rustc })
    }

    /// The folder, which holds the program if one was built.
    pub fn finish(self) -> Result<TempDir> {
        let output = self.rustc.wait_with_output()?;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.success(),
            "it does not compile in edition {}:\n{}",
            self.edition,
            errors.trim_end()
        );
        Ok(self.folder)
    }
}

/// The program in a finished compilation's folder.
pub fn program(folder: &TempDir) -> PathBuf {
    folder.path().join(format!("submission{}", env::consts::EXE_SUFFIX))
}

/// "rustc 1.95", and the judge's version if that is another.
pub fn compilers(judge: &Judge) -> Result<String> {
    let output = rustc().arg("--version").output().context("cannot run rustc")?;
    let version = String::from_utf8_lossy(&output.stdout);
    let version = version.split(' ').nth(1).unwrap_or("?");
    Ok(match version.starts_with(&judge.rust) {
        true => format!("rustc {version}"),
        false => format!("rustc {version}; the judge has {}", judge.rust),
    })
}

/// The flags that hand `rustc` this workspace's builds of the named crates.
pub fn externs(workspace: &Workspace, problem: &str, names: &[String]) -> Result<Vec<String>> {
    if names.is_empty() {
        return Ok(Vec::new());
    }
    let flags = ["--lib", "--message-format=json-render-diagnostics", "--package", problem];
    let output = workspace.cargo("build").args(flags).output().context("cannot run cargo")?;
    ensure!(
        output.status.success(),
        "it does not compile:\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let mut flags = Vec::new();
    for message in Message::parse_stream(&output.stdout[..]) {
        let Message::CompilerArtifact(built) = message? else { continue };
        let Some(file) = built.filenames.first() else { continue };
        flags.push(format!("-Ldependency={}", file.with_file_name("")));
        if names.contains(&built.target.name) {
            flags.push(format!("--extern={}={file}", built.target.name));
        }
    }
    Ok(flags)
}

/// Builds the problem's test program, which holds its signature and checker, ahead of its use.
pub fn prepare_cases(workspace: &Workspace, problem: &str) {
    // If this fails, so will `run_cases`, which says why.
    let _ =
        workspace.cargo("test").args(["--no-run", "--test=cases", "--package", problem]).output();
}

/// Runs the problem's cases on a program, and gives how many there are if it passes them all.
pub fn run_cases(
    workspace: &Workspace,
    problem: &str,
    program: &Path,
    strict: bool,
) -> Result<usize> {
    let tallies = Tallies::new()?;
    let mut cargo = tallies.command(workspace, &[problem.to_string()], "cases");
    let output = cargo.arg("--program").arg(program).args(strict.then_some("--strict")).output()?;
    match tallies.of(problem) {
        Some(tally) if tally.is_pass() => Ok(tally.passed),
        Some(_) => bail!(
            "it does not pass its cases:\n{}",
            String::from_utf8_lossy(&output.stdout).trim_end()
        ),
        None => {
            bail!("its cases did not run:\n{}", String::from_utf8_lossy(&output.stderr).trim_end())
        }
    }
}
