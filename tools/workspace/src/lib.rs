//! The workspace: where problems and their cases are, their settings, the judges, and cargo; and
//! the files, terminal and processes that every tool needs.

pub mod build;
pub mod cli;
pub mod display;
pub mod editor;
pub mod files;
pub mod json;
pub mod judges;
pub mod platform;
pub mod settings;

mod cargo_output;
mod change;
mod contest;
mod main_file;
mod member;
mod member_list;
mod moving;
mod select;

pub use change::{Change, Transaction};
pub use main_file::MainFile;
pub use member::{Manifest, Member, Origin};
pub use member_list::insertion_point;
pub use select::{by_name, UNASKED_TEST};

use anyhow::{bail, Context, Result};
use display::shown;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// Where `just archive` puts problems.
pub const ARCHIVE: &str = "archive";
pub const TESTDATA: &str = "testdata";
/// Members below these are never problems.
const NOT_PROBLEMS: [&str; 2] = ["common", "tools"];

#[derive(Clone, Debug)]
pub struct Workspace {
    pub root: PathBuf,
}

/// The folder of the package that cargo is running.
///
/// It is read at run time: a path compiled in would go on pointing at the old place after the
/// workspace is copied or moved, and the wrong code would be judged.
pub fn package_folder() -> Result<PathBuf> {
    let folder = env::var_os("CARGO_MANIFEST_DIR").context("run this through cargo or just")?;
    Ok(folder.into())
}

impl Workspace {
    /// The workspace of the tool or problem that is running.
    pub fn of_package() -> Result<Self> {
        let folder = package_folder()?;
        let root = folder.ancestors().find(|folder| folder.join("tools/judge").is_dir());
        let root = root.with_context(|| format!("{} is not in a workspace", shown(&folder)))?;
        Ok(Self { root: files::canonical(root).with_context(|| shown(root))? })
    }

    pub fn manifest(&self) -> PathBuf {
        self.root.join("Cargo.toml")
    }

    /// Where the tools keep what they know of builds. It is shared just when cargo's builds are.
    pub fn state(&self) -> PathBuf {
        let target = env::var_os("CARGO_TARGET_DIR").filter(|target| !target.is_empty());
        self.root.join(target.unwrap_or("target".into())).join("tools")
    }

    pub(crate) fn compiled_files_list(&self) -> PathBuf {
        self.state().join("compiled-files.txt")
    }

    /// The files that the compiler has read for any problem.
    pub fn compiled_files(&self) -> Vec<PathBuf> {
        let list = std::fs::read_to_string(self.compiled_files_list()).unwrap_or_default();
        list.lines().map(PathBuf::from).collect()
    }

    /// Runs a cargo command on this workspace, in silence unless it has to wait.
    pub fn cargo(&self, subcommand: &str, arguments: &[impl AsRef<str>]) -> Result<Output> {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(&self.root).arg(subcommand).args(arguments.iter().map(AsRef::as_ref));
        cargo_output::output_of(&mut cargo).context("cannot run cargo")
    }

    /// The member, or would-be member, in this folder below the root.
    pub fn member(&self, name: &str) -> Member {
        Member { name: name.to_string(), folder: self.root.join(name), root: self.root.clone() }
    }

    /// The member in this folder.
    pub fn member_at(&self, folder: &Path) -> Option<Member> {
        Some(self.member(&self.name_of(folder)?))
    }

    /// A path as a member's name: from the root, with `/` between its parts.
    pub fn name_of(&self, path: &Path) -> Option<String> {
        let path = files::canonical(path).unwrap_or(path.into());
        let parts = path.strip_prefix(&self.root).ok()?.iter().map(|part| part.to_str());
        Some(parts.collect::<Option<Vec<_>>>()?.join("/"))
    }

    /// Every member, oldest first.
    pub fn members(&self) -> Result<Vec<Member>> {
        Ok(member_list::read(self)?.iter().map(|listed| self.member(&listed.name)).collect())
    }

    /// The members that have a program or cases, oldest first; the others are libraries.
    pub fn problems(&self) -> Result<Vec<Member>> {
        let mut members = self.members()?;
        members.retain(|member| {
            let is_tool = NOT_PROBLEMS.iter().any(|top| member.is_within(top));
            !is_tool && (member.is_problem() || !member.folder.exists())
        });
        Ok(members)
    }

    /// Fails, with the way out, if a member is why cargo cannot load the workspace.
    pub fn check_members(&self) -> Result<()> {
        for listed in member_list::read(self)? {
            let (member, name) = (self.member(&listed.name), &listed.name);
            let place = format!("{}:{}", shown(&self.manifest()), listed.line);
            if !member.manifest_path().is_file() {
                bail!(
                    "{place}: the member `{name}` has no {}, which stops cargo for every problem. \
                     Put it back, or delete that line; `just archive {name}` does so too",
                    if member.folder.exists() { "Cargo.toml" } else { "folder" },
                );
            }
            if let Err(error) = member.manifest() {
                bail!("{}", member.with_advice(&format!("{error:#}")));
            }
        }
        Ok(())
    }

    /// What to say when cargo stops before it compiles anything.
    pub fn explain_cargo(&self, complaint: &str) -> anyhow::Error {
        if let Err(error) = self.check_members() {
            return error;
        }
        let complaint = complaint.trim().trim_start_matches("error: ");
        let is_named =
            |member: &Member| complaint.contains(&format!("member `{}`", member.folder.display()));
        match self.problems().unwrap_or_default().into_iter().find(is_named) {
            Some(member) => {
                let cause = complaint.split_once("Caused by:").map_or(complaint, |parts| parts.1);
                anyhow::Error::msg(member.with_advice(cause.trim()))
            }
            None => anyhow::anyhow!("cargo: {complaint}"),
        }
    }
}
