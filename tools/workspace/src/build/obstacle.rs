//! Why a package cannot be inlined in a submission, as far as its build tells.

use super::{Build, Package, Product};
use crate::files::files_below;
use crate::judges::Judge;
use std::fmt::{self, Display};
use std::fs;

/// Packages that declare or choose among the system's own functions, for each system in turn.
const SYSTEM_BINDINGS: [&str; 4] = ["getrandom", "libc", "windows-sys", "winapi"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It is a procedural macro crate, which defines these macros.
    ProceduralMacro(Vec<String>),
    BuildScript,
    System,
}

/// How a package reaches a judge.
pub enum Availability {
    Provided,
    Inlined,
    Refused(Obstacle),
}

impl Availability {
    /// Only a package with a procedural macro or a build script needs the `build`.
    pub fn of(package: &Package, judge: &Judge, build: Option<&Build>) -> Self {
        if judge.provides(&package.name, &package.version) {
            Self::Provided
        } else if SYSTEM_BINDINGS.contains(&package.name.as_str()) {
            Self::Refused(Obstacle::System)
        } else {
            build.and_then(|build| build.obstacle(package)).map_or(Self::Inlined, Self::Refused)
        }
    }
}

impl Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::ProceduralMacro(_) => "is a procedural macro",
            Self::BuildScript => "has a build script that does more than set `cfg`s",
            Self::System => "calls the operating system",
        })
    }
}

impl Build {
    fn obstacle(&self, package: &Package) -> Option<Obstacle> {
        let sources = || {
            let files = files_below(&package.folder).filter(|file| {
                file.extension().is_some_and(|extension| extension == "rs")
                    && !file.ends_with("build.rs")
            });
            files.filter_map(|file| fs::read_to_string(file).ok())
        };
        let mut own = self.artifacts().iter().filter(|artifact| artifact.package.id == package.id);
        if own.any(|artifact| artifact.target.product() == Product::ProceduralMacro) {
            return Some(Obstacle::ProceduralMacro(
                sources().flat_map(|text| macro_names(&text)).collect(),
            ));
        }
        let script = self.scripts().iter().find(|script| script.package_id == package.id)?;
        let generates_code = || sources().any(|text| text.contains("\"OUT_DIR\""));
        (!script.linked_libs.is_empty() || !script.env.is_empty() || generates_code())
            .then_some(Obstacle::BuildScript)
    }
}

/// A derive is named in its attribute, and any other macro by its function.
fn macro_names(source: &str) -> Vec<String> {
    let name = |definition: &str| {
        let rest = definition.strip_prefix("_derive(").or(Some(definition.split_once("fn ")?.1))?;
        rest.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().map(String::from)
    };
    source.split("#[proc_macro").skip(1).filter_map(name).collect()
}
