//! Where Kattis and Polygon packages keep their cases.

use super::PackageRules;
use anyhow::Result;
use std::path::{Path, PathBuf};
use workspace::display::shown;
use workspace::files::{self, MB};

/// Kattis keeps files here that are not for running solutions on.
const NOT_CASES: [&str; 3] = ["invalid_input", "invalid_output", "valid_output"];
/// The files in which a Kattis package has the settings of a folder of cases.
const GROUP_SETTINGS: [&str; 2] = ["testdata.yaml", "test_group.yaml"];
/// How far below a package's root its cases may be.
const DEEPEST: usize = 8;

struct Format {
    description: &'static str,
    cases: &'static str,
    /// The folders of its programs and statements.
    other_folders: &'static str,
    /// Reads the description, given its text and its name for errors.
    rules: fn(&str, &str) -> Result<PackageRules>,
}

static FORMATS: [Format; 2] = [
    Format {
        description: "problem.yaml",
        cases: "data",
        other_folders: "attachments generators graders include input_format_validators \
            input_validators input_visualizer output_validator output_validators output_visualizer \
            problem_statement solution statement static_validator submissions",
        rules: PackageRules::of_kattis,
    },
    Format {
        description: "problem.xml",
        cases: "tests",
        other_folders: "files scripts solutions statement-sections statements stresses",
        rules: PackageRules::of_polygon,
    },
];

pub(super) struct Package {
    pub root: PathBuf,
    format: &'static Format,
}

impl Package {
    pub fn at(root: &Path) -> Option<Self> {
        let is_here =
            |it: &&Format| root.join(it.description).is_file() && root.join(it.cases).is_dir();
        FORMATS.iter().find(is_here).map(|format| Self { root: root.into(), format })
    }

    /// The package that a folder is, or lies in.
    pub fn around(folder: &Path) -> Option<Self> {
        folder.ancestors().take(DEEPEST).find_map(Self::at)
    }

    /// The folder of its own cases. Any outside it are the user's.
    pub fn cases(&self) -> PathBuf {
        self.root.join(self.format.cases)
    }

    /// The rules for the cases in one of its folders.
    pub fn rules(&self, folder: &Path) -> Result<PackageRules> {
        let read =
            |file: PathBuf| anyhow::Ok((files::read_text_if_any(&file, 16 * MB)?, shown(&file)));
        let (text, file) = read(self.root.join(self.format.description))?;
        let mut rules = (self.format.rules)(&text, &file)?;
        for group in folder.ancestors().take_while(|&group| group != self.root) {
            for name in GROUP_SETTINGS {
                let (text, file) = read(group.join(name))?;
                let own = PackageRules::of_kattis(&text, &file)?;
                rules.is_case_sensitive |= own.is_case_sensitive;
                rules.compares_lines |= own.compares_lines;
            }
        }
        // A legacy Kattis package gives its time limit only in one of these, if at all.
        for (name, key) in [(".timelimit", ""), ("domjudge-problem.ini", "timelimit")] {
            let (text, file) = read(self.root.join(name))?;
            let mut values = text.lines().zip(1..).filter_map(|(line, number)| {
                Some((line.trim().strip_prefix(key)?.trim_matches([' ', '=', '\'', '"']), number))
            });
            if let Some((value, number)) =
                values.find(|it| !it.0.is_empty() && rules.time.is_none())
            {
                rules.time = Some(PackageRules::seconds(value, &format!("{file}:{number}"))?);
            }
        }
        Ok(rules)
    }
}

/// Whether a folder is one in which a package keeps something other than cases.
pub(super) fn holds_no_cases(folder: &Path) -> bool {
    let is_among = |names: &str| names.split_whitespace().any(|name| folder.ends_with(name));
    let is_its_own = |package: Package| is_among(package.format.other_folders);
    NOT_CASES.iter().any(|name| folder.ends_with(name))
        || folder.extension().is_some_and(|it| it == "files") && Package::around(folder).is_some()
        || folder.parent().and_then(Package::at).is_some_and(is_its_own)
}
