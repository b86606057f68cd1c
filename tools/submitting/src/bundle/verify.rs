//! Compiles a submission alone, as the judge will.

use super::graph::SharedBuild;
use anyhow::{ensure, Context, Result};
use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};
use tempfile::TempDir;
use workspace::build::target_flag;
use workspace::judges::Judge;

/// An environment variable that names the compiler, such as a copy of the judge's own.
const COMPILER: &str = "JUDGE_RUSTC";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Program,
    /// A program in which an overflow panics.
    CheckedProgram,
    /// Code without `main`, which is only checked.
    Library,
}

/// `rustc` as a judge calls it.
pub struct Compiler<'a> {
    judge: &'a Judge,
    /// The flags that hand it this workspace's builds of the crates that the judge provides.
    externs: BTreeSet<String>,
}

/// A folder that holds nothing but the submission and what was made of it.
pub struct Compiled {
    folder: TempDir,
    pub edition: u16,
}

impl Compiled {
    pub fn program(&self) -> PathBuf {
        self.folder.path().join(format!("submission{}", env::consts::EXE_SUFFIX))
    }
}

#[derive(Debug)]
pub struct DoesNotCompile {
    edition: u16,
    errors: String,
}

impl Display for DoesNotCompile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "it does not compile in edition {}:\n{}", self.edition, self.errors)
    }
}

impl std::error::Error for DoesNotCompile {}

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

/// Cargo also names files of debug information, and Windows's import libraries.
fn is_a_crate(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    ["rlib", "rmeta", env::consts::DLL_EXTENSION].iter().any(|known| extension == *known)
}

impl<'a> Compiler<'a> {
    pub fn new(judge: &'a Judge, build: &SharedBuild, provided: &[String]) -> Result<Self> {
        let artifacts = if provided.is_empty() { &[] } else { build.get()?.artifacts() };
        let mut externs = BTreeSet::new();
        // Each crate may have a folder of its own, and its metadata in another file than its code.
        for artifact in artifacts.iter().filter(|artifact| artifact.target.is_library()) {
            let name = artifact.target.name.replace('-', "_");
            for file in artifact.files.iter().filter(|file| is_a_crate(file)) {
                externs.insert(format!("-Ldependency={}", file.with_file_name("").display()));
                if provided.contains(&artifact.package.id) {
                    externs.insert(format!("--extern={name}={}", file.display()));
                }
            }
        }
        externs.extend(target_flag(artifacts));
        Ok(Self { judge, externs })
    }

    /// Compiles a program in the first of the judge's editions that takes it. The crate's own comes
    /// first, as editions differ in what some code means.
    pub fn compile_in_any(&self, text: &str, own_edition: u16) -> Result<Compiled> {
        let mut editions = self.judge.editions.clone();
        editions.sort_by_key(|&edition| edition != own_edition);
        let first = self.compile(text, editions[0], Form::Program);
        let mut others =
            editions[1..].iter().flat_map(|&edition| self.compile(text, edition, Form::Program));
        first.or_else(|error| others.next().ok_or(error))
    }

    /// The globs that the `own` part of a text imports and never uses, each by its module's last name.
    pub fn unused_globs(&self, text: &str, own: &str, edition: u16) -> Result<Vec<String>> {
        let flags = ["--force-warn=unused-imports", "--error-format=short"];
        let said = self.run(text, edition, Form::Library, &flags)?.1.stderr;
        let mut names = Vec::new();
        for warning in
            String::from_utf8_lossy(&said).lines().filter(|it| it.contains("unused import"))
        {
            let number = warning.split(':').nth(1).and_then(|number| number.parse::<usize>().ok());
            let line = number.and_then(|number| text.lines().nth(number - 1));
            let Some(line) = line.filter(|&line| own.lines().any(|other| other == line)) else {
                continue;
            };
            // A glob whose traits were considered for a method is quoted without its star.
            for quoted in warning.split('`').skip(1).step_by(2) {
                let path = quoted.trim_end_matches("::*");
                if line.contains(&format!("{path}::*")) {
                    names.extend(path.rsplit("::").next().map(String::from));
                }
            }
        }
        Ok(names)
    }

    fn run(
        &self,
        text: &str,
        edition: u16,
        form: Form,
        flags: &[&str],
    ) -> Result<(TempDir, Output)> {
        let folder = TempDir::new().context("cannot make a temporary folder")?;
        fs::write(folder.path().join("submission.rs"), text)?;
        let mut rustc = rustc();
        rustc.current_dir(&folder).args(["submission.rs", &format!("--edition={edition}")]);
        // They may be too many for a command line on Windows.
        let externs = String::from_iter(self.externs.iter().map(|flag| format!("{flag}\n")));
        fs::write(folder.path().join("externs"), externs)?;
        rustc.args(flags).args(&self.judge.flags).arg("@externs");
        match form {
            Form::Program => &mut rustc,
            Form::CheckedProgram => rustc.arg("-Coverflow-checks=on"),
            Form::Library => rustc.args(["--emit=metadata", "--crate-type=lib"]),
        };
        Ok((folder, rustc.output().context("cannot run rustc")?))
    }

    pub fn compile(&self, text: &str, edition: u16, form: Form) -> Result<Compiled> {
        let (folder, output) = self.run(text, edition, form, &["-Awarnings"])?;
        let errors = String::from_utf8_lossy(&output.stderr).trim_end().to_string();
        ensure!(output.status.success(), DoesNotCompile { edition, errors });
        Ok(Compiled { folder, edition })
    }

    /// "rustc 1.95", and the judge's version if that is another.
    pub fn versions(&self) -> Result<String> {
        let output = rustc().arg("--version").output().context("cannot run rustc")?;
        let version = String::from_utf8_lossy(&output.stdout);
        let version = version.split(' ').nth(1).unwrap_or("?");
        if version.starts_with(&self.judge.rust) {
            return Ok(format!("rustc {version}"));
        }
        let has = if self.judge.is_rust_known { "has" } else { "may have" };
        Ok(format!("rustc {version}; the judge {has} {}", self.judge.rust))
    }
}
