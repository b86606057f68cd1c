//! The workspace's layout: where problems and their cases are.

use crate::text::{shown, suggestion};
use anyhow::{bail, Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use toml_edit::Document;

#[derive(Clone, Debug)]
pub struct Workspace {
    pub root: PathBuf,
}

/// The folder of the package that cargo is running.
///
/// It is read at run time: a path compiled in would go on pointing at the old place after the
/// workspace is copied or moved, and the wrong code would be judged.
pub(crate) fn package_folder() -> Result<PathBuf> {
    let folder = env::var_os("CARGO_MANIFEST_DIR").context("run this through cargo or just")?;
    Ok(folder.into())
}

impl Workspace {
    /// The workspace of the tool that cargo is running from `tools/`.
    pub fn of_tool() -> Result<Self> {
        let folder = package_folder()?;
        let root = folder.ancestors().nth(2).context("the tool is not in a workspace")?;
        Ok(Self { root: root.into() })
    }

    pub fn manifest(&self) -> PathBuf {
        self.root.join("Cargo.toml")
    }

    pub fn testdata(&self, problem: &str) -> PathBuf {
        self.root.join("testdata").join(problem)
    }

    /// A quiet cargo command on this workspace.
    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(&self.root).args([subcommand, "--quiet"]);
        cargo
    }

    /// The top-level members that have a program or cases; the others are libraries.
    pub fn problems(&self) -> Result<Vec<String>> {
        let manifest = self.manifest();
        let text = fs::read_to_string(&manifest).with_context(|| shown(&manifest))?;
        let document = Document::parse(text).with_context(|| shown(&manifest))?;
        let members = document.get("workspace").and_then(|table| table.get("members")?.as_array());
        let names = members.into_iter().flatten().filter_map(|member| member.as_str());
        let has = |name: &str, file| self.root.join(name).join(file).exists();
        let problems = names
            .filter(|name| !name.contains('/'))
            .filter(|name| has(name, "src/main.rs") || has(name, "tests/cases.rs"));
        Ok(problems.map(str::to_string).collect())
    }

    /// The problem that the user means by its name, its folder or its class.
    pub fn find(&self, given: &str) -> Result<String> {
        let problems = self.problems()?;
        let folder = Path::new(given).canonicalize().ok();
        let folder =
            folder.filter(|folder| folder.parent() == self.root.canonicalize().ok().as_deref());
        let name = given.trim_end_matches(['/', '\\']);
        let names = [Some(name), folder.as_deref().and_then(|folder| folder.file_name()?.to_str())];
        if let Some(name) = names.into_iter().flatten().find(|n| problems.iter().any(|p| p == n)) {
            return Ok(name.to_string());
        }
        let has_class = |problem: &&str| {
            let main = fs::read_to_string(self.root.join(problem).join("src/main.rs"));
            main.is_ok_and(|main| main.contains(&format!("::{name}::")))
        };
        let all = problems.iter().map(String::as_str);
        match all.clone().filter(has_class).collect::<Vec<_>>()[..] {
            [problem] => Ok(problem.to_string()),
            [] => bail!("no problem is named `{given}`{}", suggestion(name, all)),
            ref several => bail!("the class `{name}` is in {}; name one", several.join(" and ")),
        }
    }
}
