//! Kattis and Polygon packages, of which only the cases are read.

use plumbing::display::shown;
use std::path::{Path, PathBuf};

/// Kattis keeps files here that are not for running solutions on.
const NOT_CASES: [&str; 3] = ["invalid_input", "invalid_output", "valid_output"];
/// How far below a package's root its cases may be.
const DEEPEST: usize = 5;

struct Format {
    name: &'static str,
    description: &'static str,
    cases: &'static str,
    /// The folders of its programs and statements.
    other_folders: &'static str,
    protocol: &'static str,
    /// What its judges do that ours does not by default.
    more: &'static str,
}

const FORMATS: [Format; 2] = [
    Format {
        name: "Kattis",
        description: "problem.yaml",
        cases: "data",
        other_folders: "attachments generators graders include input_format_validators \
            input_validators input_visualizer output_validator output_validators output_visualizer \
            problem_statement solution statement static_validator submissions",
        protocol: "kattis",
        more: ". To compare as its default validator does, set `ignore-case = true`",
    },
    Format {
        name: "Polygon",
        description: "problem.xml",
        cases: "tests",
        other_folders: "files scripts solutions statement-sections statements stresses",
        protocol: "testlib",
        more: "",
    },
];

/// A package whose root is the folder that is asked for.
pub(super) struct Package {
    pub cases: PathBuf,
    /// All its folders. Anything else there may be a case of the user's.
    pub folders: Vec<PathBuf>,
}

pub(super) fn holds_no_cases(folder: &Path) -> bool {
    NOT_CASES.iter().any(|name| folder.ends_with(name))
}

pub(super) fn at(root: &Path) -> Option<Package> {
    let format = FORMATS.iter().find(|format| root.join(format.description).is_file())?;
    let names = format.other_folders.split_whitespace().chain([format.cases]);
    let cases = root.join(format.cases);
    cases.is_dir().then(|| Package { cases, folders: names.map(|name| root.join(name)).collect() })
}

/// If `path` lies in a package, what the user should know.
pub(super) fn caveat(path: &Path) -> Option<String> {
    path.ancestors().take(DEEPEST).find_map(|root| {
        let Format { name, description, protocol, more, .. } =
            FORMATS.iter().find(|format| root.join(format.description).is_file())?;
        Some(format!(
            "{}: this {name} package's limits and validator are not read. Give them yourself, with \
             the settings `time-limit-ms`, `memory-limit-mb`, `tolerance`, and `checker` or \
             `interactor` with `protocol = \"{protocol}\"`{more}",
            shown(&root.join(description)),
        ))
    })
}
