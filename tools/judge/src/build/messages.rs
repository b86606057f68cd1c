//! What cargo says of a build, in its JSON messages.

use crate::json::{Json, Look};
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
}

/// One thing that was compiled, now or earlier.
#[derive(Clone, Debug)]
pub struct Artifact {
    pub package: Package,
    pub name: String,
    pub product: Product,
    pub files: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
    /// Whether cargo left it as it was.
    pub was_reused: bool,
}

/// What a package's build script did.
#[derive(Clone, Debug)]
pub struct BuildScript {
    pub package_id: String,
    /// As rustc takes them: `name` or `name="value"`.
    pub cfgs: Vec<String>,
    /// Whether it links a library or sets a variable, as a single file cannot.
    pub does_more: bool,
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
            match message.field("reason").text() {
                Some("compiler-artifact") => messages.artifacts.extend(artifact(&message)),
                Some("build-script-executed") => messages.scripts.extend(script(&message)),
                Some("compiler-message") => messages.add_diagnostic(message.field("message")),
                _ => {}
            }
        }
        messages
    }

    fn add_diagnostic(&mut self, diagnostic: &Json) {
        let list = match diagnostic.field("level").text() {
            Some("warning") => &mut self.warnings,
            Some(level) if level.starts_with("error") => &mut self.errors,
            _ => return,
        };
        let text = diagnostic.field("rendered").text().unwrap_or_default().to_string();
        if !list.contains(&text) {
            list.push(text);
        }
    }
}

fn artifact(message: &Json) -> Option<Artifact> {
    let product = match message.field("target").field("kind").texts().next()? {
        "bin" => Product::Program,
        "test" => Product::Test,
        "proc-macro" => Product::ProceduralMacro,
        "custom-build" => Product::BuildScript,
        _ => Product::Library,
    };
    Some(Artifact {
        package: package(message)?,
        name: message.field("target").field("name").text()?.to_string(),
        product,
        files: message.field("filenames").texts().map(PathBuf::from).collect(),
        executable: message.field("executable").text().map(PathBuf::from),
        was_reused: *message.field("fresh").get()?,
    })
}

/// An id is `source#name@version`, or `source#version` where the folder has the package's name.
fn package(message: &Json) -> Option<Package> {
    let id = message.field("package_id").text()?;
    let (source, last) = id.rsplit_once('#')?;
    let (name, version) = last.split_once('@').or(source.rsplit('/').next().zip(Some(last)))?;
    Some(Package {
        id: id.to_string(),
        name: name.to_string(),
        version: version.to_string(),
        folder: PathBuf::from(message.field("manifest_path").text()?).parent()?.into(),
        is_local: source.starts_with("path+"),
    })
}

fn script(message: &Json) -> Option<BuildScript> {
    let has = |key| !message.field(key).items().is_empty();
    Some(BuildScript {
        package_id: message.field("package_id").text()?.to_string(),
        cfgs: message.list("cfgs"),
        does_more: has("linked_libs") || has("env"),
    })
}
