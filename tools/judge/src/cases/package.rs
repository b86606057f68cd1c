//! Kattis and Polygon packages, of which only the cases are read.

use crate::display::shown;
use std::path::{Path, PathBuf};

/// Kattis keeps files here that are not for running solutions on.
const NOT_CASES: [&str; 3] = ["invalid_input", "invalid_output", "valid_output"];
/// How far below a package's root its cases may be.
const DEEPEST: usize = 5;

struct Format {
    name: &'static str,
    description: &'static str,
    cases: &'static str,
    protocol: &'static str,
    /// What its judges do that ours does not by default.
    more: &'static str,
}

const FORMATS: [Format; 2] = [
    Format {
        name: "Kattis",
        description: "problem.yaml",
        cases: "data",
        protocol: "kattis",
        more: "; its default validator is `ignore-case = true`",
    },
    Format {
        name: "Polygon",
        description: "problem.xml",
        cases: "tests",
        protocol: "testlib",
        more: "",
    },
];

pub(super) fn holds_no_cases(folder: &Path) -> bool {
    NOT_CASES.iter().any(|name| folder.ends_with(name))
}

/// If `path` is a package's root, the folder of its cases.
pub(super) fn cases_of(path: &Path) -> Option<PathBuf> {
    let format = FORMATS.iter().find(|format| path.join(format.description).is_file())?;
    Some(path.join(format.cases)).filter(|cases| cases.is_dir())
}

/// If `path` lies in a package, what the user should know.
pub(super) fn caveat(path: &Path) -> Option<String> {
    path.ancestors().take(DEEPEST).find_map(|root| {
        let Format { name, description, protocol, more, .. } =
            FORMATS.iter().find(|format| root.join(format.description).is_file())?;
        Some(format!(
            "{}: this {name} package's limits and validator are not read. The settings for them are \
             `time-limit-ms`, `memory-limit-mb`, `tolerance`, and `checker` or `interactor` with \
             `protocol = \"{protocol}\"`{more}",
            shown(&root.join(description)),
        ))
    })
}
