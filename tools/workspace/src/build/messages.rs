//! What cargo says of a build, in its JSON messages.

use crate::json::{field, Json, Record};
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Package {
    pub id: String,
    pub name: String,
    pub version: String,
    pub folder: PathBuf,
    /// Whether it is the user's own, and not downloaded.
    pub is_local: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Product {
    Library,
    ProceduralMacro,
    Program,
    Test,
    BuildScript,
    Other,
}

crate::record! {
    /// One crate of a package.
    #[derive(Clone, Debug)]
    pub struct Target {
        pub name: String,
        kind: Vec<String>,
        pub src_path: PathBuf,
        pub edition: String,
    }

    /// What a package's build script did.
    #[derive(Clone, Debug)]
    pub struct BuildScript {
        pub package_id: String,
        /// The `cfg`s that it sets, as rustc takes them: `name` or `name="value"`.
        pub cfgs: Vec<String>,
        pub linked_libs: Vec<String>,
        pub env: Vec<Vec<String>>,
    }

    struct Diagnostic {
        level: String,
        rendered: String,
    }
}

impl Target {
    pub fn product(&self) -> Product {
        match self.kind.first().map(String::as_str) {
            Some("bin") => Product::Program,
            Some("test") => Product::Test,
            Some("proc-macro") => Product::ProceduralMacro,
            Some("custom-build") => Product::BuildScript,
            Some("example" | "bench") => Product::Other,
            _ => Product::Library,
        }
    }

    /// Whether other crates can use it.
    pub fn is_library(&self) -> bool {
        matches!(self.product(), Product::Library | Product::ProceduralMacro)
    }
}

/// One thing that was compiled, now or earlier.
#[derive(Clone, Debug)]
pub struct Artifact {
    pub package: Package,
    pub target: Target,
    pub files: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
    /// Whether cargo left it as it was.
    pub was_reused: bool,
}

#[derive(Debug, Default)]
pub(super) struct Messages {
    pub artifacts: Vec<Artifact>,
    pub scripts: Vec<BuildScript>,
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
}

impl Messages {
    /// Lines that are not messages, as a macro may print, are passed over.
    pub fn parse(output: &str) -> Self {
        let mut messages = Self::default();
        for message in output.lines().flat_map(str::parse::<Json>) {
            match field::<String>(&message, "reason").as_deref() {
                Some("compiler-artifact") => messages.artifacts.extend(artifact(&message)),
                Some("build-script-executed") => {
                    messages.scripts.extend(BuildScript::from_json(&message))
                }
                _ => field(&message, "message").into_iter().for_each(|it| messages.add(it)),
            }
        }
        messages
    }

    fn add(&mut self, Diagnostic { level, rendered }: Diagnostic) {
        let list = match level.as_str() {
            "warning" => &mut self.warnings,
            level if level.starts_with("error") => &mut self.errors,
            _ => return,
        };
        if !list.contains(&rendered) {
            list.push(rendered);
        }
    }
}

fn artifact(message: &Json) -> Option<Artifact> {
    Some(Artifact {
        package: package(message)?,
        target: field(message, "target")?,
        files: field(message, "filenames")?,
        executable: field(message, "executable")?,
        was_reused: field(message, "fresh")?,
    })
}

/// An id is `source#name@version`, or `source#version` where the folder has the package's name.
fn package(message: &Json) -> Option<Package> {
    let id: String = field(message, "package_id")?;
    let (source, last) = id.rsplit_once('#')?;
    let (name, version) = last.split_once('@').or(source.rsplit('/').next().zip(Some(last)))?;
    Some(Package {
        name: name.to_string(),
        version: version.to_string(),
        folder: field::<PathBuf>(message, "manifest_path")?.parent()?.into(),
        is_local: source.starts_with("path+"),
        id,
    })
}
