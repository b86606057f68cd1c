//! What cargo says of a build, in its JSON messages.

use serde_json::Value;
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
        for message in output.lines().flat_map(serde_json::from_str::<Value>) {
            match message["reason"].as_str() {
                Some("compiler-artifact") => messages.artifacts.extend(artifact(&message)),
                Some("build-script-executed") => messages.scripts.extend(script(&message)),
                Some("compiler-message") => messages.add_diagnostic(&message["message"]),
                _ => {}
            }
        }
        messages
    }

    fn add_diagnostic(&mut self, diagnostic: &Value) {
        let list = match diagnostic["level"].as_str() {
            Some("warning") => &mut self.warnings,
            Some(level) if level.starts_with("error") => &mut self.errors,
            _ => return,
        };
        let text = diagnostic["rendered"].as_str().unwrap_or_default().to_string();
        if !list.contains(&text) {
            list.push(text);
        }
    }
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str)
}

fn artifact(message: &Value) -> Option<Artifact> {
    let product = match message["target"]["kind"][0].as_str()? {
        "bin" => Product::Program,
        "test" => Product::Test,
        "proc-macro" => Product::ProceduralMacro,
        "custom-build" => Product::BuildScript,
        _ => Product::Library,
    };
    Some(Artifact {
        package: package(message)?,
        name: message["target"]["name"].as_str()?.to_string(),
        product,
        files: strings(&message["filenames"]).map(PathBuf::from).collect(),
        executable: message["executable"].as_str().map(PathBuf::from),
        was_reused: message["fresh"].as_bool()?,
    })
}

/// An id is `source#name@version`, or `source#version` where the folder has the package's name.
fn package(message: &Value) -> Option<Package> {
    let id = message["package_id"].as_str()?;
    let (source, last) = id.rsplit_once('#')?;
    let (name, version) = last.split_once('@').or(source.rsplit('/').next().zip(Some(last)))?;
    Some(Package {
        id: id.to_string(),
        name: name.to_string(),
        version: version.to_string(),
        folder: PathBuf::from(message["manifest_path"].as_str()?).parent()?.into(),
        is_local: source.starts_with("path+"),
    })
}

fn script(message: &Value) -> Option<BuildScript> {
    let has = |key| message[key].as_array().is_some_and(|list| !list.is_empty());
    Some(BuildScript {
        package_id: message["package_id"].as_str()?.to_string(),
        cfgs: strings(&message["cfgs"]).map(String::from).collect(),
        does_more: has("linked_libs") || has("env"),
    })
}
