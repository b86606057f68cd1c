//! One crate of the workspace, and what its manifest says.

use crate::display::shown;
use crate::files::{self, MB};
use crate::TESTDATA;
use anyhow::{anyhow, Context, Result};
use std::fmt::{self, Display};
use std::ops::Range;
use std::path::{Path, PathBuf};
use text::line_of;
use toml_edit::{Document, Item};

/// A crate, known by its folder. Its manifest is read only when it is needed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Its folder from the root, such as `round-1/a-sum`.
    pub name: String,
    pub folder: PathBuf,
    pub(super) root: PathBuf,
}

impl Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.name)
    }
}

impl Member {
    pub fn manifest_path(&self) -> PathBuf {
        self.folder.join("Cargo.toml")
    }

    pub fn manifest(&self) -> Result<Manifest> {
        let manifest = Manifest::load(&self.manifest_path())?;
        manifest.package()?;
        Ok(manifest)
    }

    /// The name that cargo knows it by.
    pub fn package(&self) -> Result<String> {
        Ok(self.manifest()?.package()?.to_string())
    }

    /// Its package's name and place, which tell it from a dependency of that name.
    pub fn package_id(&self) -> Result<String> {
        let path = self.folder.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        let path = path.replace('%', "%25").replace('#', "%23").replace('?', "%3F");
        let root = if path.starts_with('/') { "" } else { "/" };
        Ok(format!("path+file://{root}{path}#{}", self.package()?))
    }

    /// The last part of its name.
    pub fn short_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or_default()
    }

    pub fn is_problem(&self) -> bool {
        self.folder.join("src/main.rs").exists() || self.folder.join("tests/cases.rs").exists()
    }

    /// Whether it is, or lies below, the folder of this name.
    pub fn is_within(&self, folder: &str) -> bool {
        Path::new(&self.name).starts_with(folder)
    }

    /// The folder of its cases: `testdata/round-1/sum`. Failing that, it is `round-1/testdata/sum`
    /// if that exists, which is where format version 1 looks for a nested problem's.
    pub fn testdata(&self) -> PathBuf {
        let usual = self.root.join(TESTDATA).join(&self.name);
        let beside = self.folder.with_file_name(TESTDATA).join(self.short_name());
        if !usual.exists() && beside.exists() {
            return beside;
        }
        usual
    }

    /// Its own folder, then those of the local libraries that it depends on, directly or not.
    pub fn source_folders(&self) -> Vec<PathBuf> {
        let (mut folders, mut next) = (vec![self.folder.clone()], 0);
        let Ok(shared) = Manifest::load(&self.root.join("Cargo.toml")) else { return folders };
        while let Some(folder) = folders.get(next).cloned() {
            next += 1;
            let Ok(manifest) = Manifest::load(&folder.join("Cargo.toml")) else { continue };
            for dependency in manifest.dependencies(&shared) {
                let base = if dependency.is_shared { &self.root } else { &folder };
                let library =
                    dependency.path.and_then(|path| files::canonical(base.join(path)).ok());
                folders.extend(library.filter(|library| !folders.contains(library)));
            }
        }
        folders
    }

    pub(super) fn with_advice(&self, fault: &str) -> String {
        format!(
            "{}\nThat stops cargo for every problem. Mend {}, or set the problem aside with \
             `just archive {self}`",
            fault.trim_end(),
            shown(&self.manifest_path()),
        )
    }
}

/// Where a payload came from. It tells a problem sent twice from two problems of one name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Origin {
    pub title: String,
    pub contest: String,
    pub url: String,
}

impl Origin {
    /// The keys and values that `[package.metadata.source]` holds.
    pub fn fields(&self) -> [(&'static str, &str); 3] {
        [("title", &self.title), ("contest", &self.contest), ("url", &self.url)]
    }
}

/// A `Cargo.toml`.
pub struct Manifest {
    /// Names it in errors.
    file: String,
    pub(crate) document: Document<String>,
}

impl Manifest {
    pub fn load(path: &Path) -> Result<Self> {
        Self::parse(&files::read_text(path, MB)?, &shown(path))
    }

    pub fn parse(text: &str, file: &str) -> Result<Self> {
        let document = Document::parse(text.to_string()).map_err(|error| {
            let line = line_of(text, error.span().map_or(0, |span| span.start));
            anyhow!("{file}:{line}: {}", error.message())
        })?;
        Ok(Self { file: file.to_string(), document })
    }

    pub fn get(&self, path: &[&str]) -> Option<&Item> {
        path.iter().try_fold(self.document.as_item(), |item, key| item.get(key))
    }

    /// `file:line`.
    pub fn place(&self, span: Option<Range<usize>>) -> String {
        format!("{}:{}", self.file, line_of(self.document.raw(), span.map_or(0, |span| span.start)))
    }

    pub fn package(&self) -> Result<&str> {
        let name = self.get(&["package", "name"]).and_then(Item::as_str);
        name.with_context(|| format!("{}:1: [package] has no `name`", self.file))
    }

    /// The name of the program that is submitted: the one of `src/main.rs`, or else the only one.
    pub fn program(&self, folder: &Path) -> Result<&str> {
        let listed = self.get(&["bin"]).and_then(Item::as_array_of_tables);
        let listed: Vec<_> = listed.into_iter().flatten().collect();
        let main = folder.join("src/main.rs");
        let is_main = |path: &Item| path.as_str().is_some_and(|path| folder.join(path) == main);
        let chosen = match listed.iter().find(|program| program.get("path").is_some_and(is_main)) {
            None if !main.exists() && listed.len() == 1 => listed.first(),
            found => found,
        };
        chosen.and_then(|program| program.get("name")?.as_str()).map_or(self.package(), Ok)
    }

    pub fn origin(&self) -> Option<Origin> {
        let source = self.get(&["package", "metadata", "source"])?;
        let field = |name| source.get(name).and_then(Item::as_str).unwrap_or_default().to_string();
        Some(Origin { title: field("title"), contest: field("contest"), url: field("url") })
    }

    /// Each entry of `[dependencies]`, as it stands here or in the workspace's manifest.
    pub fn dependencies<'a>(&'a self, workspace: &'a Self) -> Vec<Dependency<'a>> {
        self.dependencies_in(self.get(&["dependencies"]), workspace)
    }

    /// The dependencies of every kind and for every platform.
    pub fn all_dependencies<'a>(&'a self, workspace: &'a Self) -> Vec<Dependency<'a>> {
        let platforms = self.get(&["target"]).and_then(Item::as_table_like);
        let platforms = platforms.into_iter().flat_map(|table| table.iter()).map(|entry| entry.1);
        let tables = platforms.chain([self.document.as_item()]).flat_map(|holder| {
            ["dependencies", "dev-dependencies", "build-dependencies"].map(|kind| holder.get(kind))
        });
        tables.flat_map(|table| self.dependencies_in(table, workspace)).collect()
    }

    fn dependencies_in<'a>(
        &self,
        table: Option<&'a Item>,
        workspace: &'a Self,
    ) -> Vec<Dependency<'a>> {
        let table = table.and_then(Item::as_table_like);
        let describe = |(name, own): (&'a str, &'a Item)| {
            let shared = workspace.get(&["workspace", "dependencies", name]);
            let shared = shared.filter(|_| own.get("workspace").is_some());
            let field = |key| shared.unwrap_or(own).get(key).and_then(Item::as_str);
            let package = field("package").unwrap_or(name);
            Dependency { name, package, path: field("path"), is_shared: shared.is_some() }
        };
        table.into_iter().flat_map(|table| table.iter()).map(describe).collect()
    }
}

pub struct Dependency<'a> {
    /// The dependency's key, as the user wrote it.
    pub name: &'a str,
    pub package: &'a str,
    /// From the workspace's root if it is shared, or else from the crate's folder.
    pub path: Option<&'a str>,
    pub is_shared: bool,
}
