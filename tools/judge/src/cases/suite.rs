//! Loads all the cases in a folder, and accounts for every file that is not one.

use super::package::{self, Package};
use super::pairs::{self, Group, Role};
use super::strays::{extension, is_harmless, looks_like_data, with_namesakes};
use super::{file, labels, pending, Case, Data, Expected, Location, Needs, MAX_CASE_FILE};
use crate::kind::Kind;
use anyhow::{anyhow, bail, ensure, Error, Result};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use text::literal::Signature;
use walkdir::{DirEntry, WalkDir};
use workspace::display::shown;
use workspace::files::{self, is_hidden};

const MAX_DEPTH: usize = 8;

/// A file or folder that yields no sound cases. It stands as a failing test, so that listing never
/// aborts and nothing is passed over in silence.
#[derive(Debug)]
pub struct Broken {
    pub name: String,
    pub error: Error,
}

#[derive(Debug, Default)]
pub struct Suite {
    pub cases: Vec<Case>,
    pub broken: Vec<Broken>,
    pub warnings: Vec<String>,
    /// Whether it is broken only in having no cases yet.
    pub is_empty: bool,
}

impl Suite {
    /// A suite that only fails with `error`.
    pub fn failing(error: Error) -> Self {
        Self { broken: vec![Broken { name: "load".to_string(), error }], ..Self::default() }
    }

    /// The cases in a file, or in a folder and those below it.
    pub fn load(path: &Path, kind: &Kind, needs: Needs) -> Self {
        if !path.exists() {
            let error =
                anyhow!("{}: no cases, as it does not exist; `just case` adds one", shown(path));
            return Self { is_empty: true, ..Self::failing(error) };
        }
        pending::finish(path);
        let mut suite = Self::default();
        let mut load = |folder: &Path, skipped| {
            let mut loader = Loader::new(folder, skipped, needs, &mut suite);
            match kind.signature() {
                Some(signature) => loader.case_files(signature),
                None => loader.pairs(),
            }
        };
        // A package's cases are named from its own folder of them.
        let loaded = match Package::at(path).map(|package| package.cases()) {
            Some(cases) => load(&cases, None).and_then(|()| load(path, Some(cases))),
            None => load(path, None),
        };
        if let Err(error) =
            loaded.and_then(|()| suite.check_names()).and_then(|()| suite.add_rules())
        {
            return Self::failing(error);
        }
        if suite.cases.is_empty() && suite.broken.is_empty() {
            let form = match (kind.signature(), needs) {
                (Some(_), _) => "a .txt file of them",
                (None, Needs::Answers) => "NAME.in and NAME.out",
                (None, Needs::Inputs) => "NAME.in, which needs no answer",
            };
            let error = anyhow!("{}: no cases; add {form}, or use `just case`", shown(path));
            return Self { is_empty: true, warnings: suite.warnings, ..Self::failing(error) };
        }
        suite
    }

    /// Gives each case that belongs to a package the package's rules.
    fn add_rules(&mut self) -> Result<()> {
        let mut by_folder = HashMap::new();
        for Case { location, package_rules, .. } in &mut self.cases {
            let folder = location.file.parent().unwrap_or(&location.file);
            if !by_folder.contains_key(folder) {
                let package = Package::around(folder).filter(|it| folder.starts_with(it.cases()));
                by_folder
                    .insert(folder.to_path_buf(), package.map(|it| it.rules(folder)).transpose()?);
            }
            *package_rules = by_folder[folder].unwrap_or_default();
        }
        Ok(())
    }

    /// nextest would run two tests of one name as one.
    fn check_names(&self) -> Result<()> {
        let mut seen = HashMap::with_capacity(self.cases.len());
        for Case { name, location, .. } in &self.cases {
            if let Some(first) = seen.insert(name, location) {
                bail!("{location}: duplicate case name `{name}`, first used at {first}");
            }
        }
        Ok(())
    }
}

struct Loader<'a> {
    /// The folder or the one file that is asked for.
    wanted: PathBuf,
    /// What names are relative to.
    base: PathBuf,
    /// A folder whose cases are loaded already.
    skipped: Option<PathBuf>,
    needs: Needs,
    suite: &'a mut Suite,
}

impl<'a> Loader<'a> {
    fn new(path: &Path, skipped: Option<PathBuf>, needs: Needs, suite: &'a mut Suite) -> Self {
        let wanted = path.to_path_buf();
        let mut base = if wanted.is_dir() { wanted.clone() } else { wanted.with_file_name("") };
        // The answers to `in/` are in its sibling.
        if Role::of_folder(&base).is_some() {
            base.pop();
        }
        Self { wanted, base, skipped, needs, suite }
    }

    /// The files that are wanted or may pair with those, with `2.in` before `10.in`.
    fn list(&self) -> Result<Vec<PathBuf>> {
        let order = |entry: &DirEntry| {
            let stem = entry.path().file_stem().unwrap_or_default().to_string_lossy();
            (stem.replace(char::is_numeric, ""), stem.len(), entry.file_name().to_owned())
        };
        let is_listed = |entry: &DirEntry| {
            let path = entry.path();
            let is_wanted = path.starts_with(&self.wanted);
            let is_near = !entry.file_type().is_dir() || Role::of_folder(path).is_some();
            let is_foreign = entry.file_type().is_dir()
                && (package::holds_no_cases(path) || self.skipped.as_deref() == Some(path));
            self.wanted.starts_with(path)
                || (is_wanted || is_near) && !is_hidden(path) && !is_foreign
        };
        let walk = WalkDir::new(&self.base).follow_links(true).sort_by_key(order);
        let mut files = Vec::new();
        for entry in walk.into_iter().filter_entry(is_listed) {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error)
                    if error
                        .path()
                        .is_some_and(|path| is_hidden(path) || !path.starts_with(&self.wanted)) =>
                {
                    continue
                }
                Err(error) => bail!(error),
            };
            if !entry.file_type().is_dir() {
                files.push(entry.into_path());
            } else if entry.depth() > MAX_DEPTH {
                bail!("{}: folders nest over {MAX_DEPTH} deep", shown(entry.path()));
            }
        }
        Ok(files)
    }

    fn name(&self, file: &Path) -> String {
        let relative = file.strip_prefix(&self.base).unwrap_or(file).with_extension("");
        let parts: Vec<_> = relative.iter().map(|part| part.to_string_lossy()).collect();
        parts.join("::").replace(|c: char| c.is_whitespace() || c.is_control(), "_")
    }

    fn add(&mut self, file: &Path, cases: Result<Vec<Case>>) {
        match cases {
            Ok(cases) => self.suite.cases.extend(cases),
            Err(error) => {
                self.suite
                    .broken
                    .push(Broken { name: format!("{}::load", self.name(file)), error });
            }
        }
    }

    fn case_files(&mut self, signature: &Signature) -> Result<()> {
        for file in self.list()? {
            let cases = if !file.starts_with(&self.wanted) {
                continue;
            } else if Role::of_extension(&file) == Some(Role::Input) {
                Err(anyhow!("{}:1: a class's cases go in a .txt file", shown(&file)))
            } else if file == self.wanted || extension(&file) == "txt" {
                file::load(&file, &self.name(&file), signature)
            } else {
                self.stray(&file, "a class's cases go in a .txt file")
            };
            self.add(&file, cases);
        }
        Ok(())
    }

    fn pairs(&mut self) -> Result<()> {
        let (groups, others) = pairs::group(self.list()?, &self.base, self.needs);
        for group in groups {
            let Some(file) = group.files().find(|it| it.starts_with(&self.wanted)) else {
                continue;
            };
            if group.is_whole()
                || Role::of_extension(file).is_none()
                || !self.is_a_packages_own(file)
            {
                let cases = self.pair(&group);
                self.add(file, cases);
            }
        }
        let (paired_by_name, why) =
            (with_namesakes(&others), "a case is a pair such as NAME.in and NAME.out");
        for file in &others {
            if !file.starts_with(&self.wanted) || self.is_a_packages_own(file) {
                continue;
            }
            let is_half = paired_by_name.contains(file) && !is_in_a_package(file);
            let cases = if is_half { Err(half_a_case(file, why)) } else { self.stray(file, why) };
            self.add(file, cases);
        }
        Ok(())
    }

    fn pair(&mut self, Group { inputs, answers, outputs }: &Group) -> Result<Vec<Case>> {
        let best = if answers.is_empty() { outputs } else { answers };
        if let ([one, other, ..], _) | (_, [one, other, ..]) = (&inputs[..], &best[..]) {
            bail!(
                "{}:1: this and {} belong to the same case; rename one",
                shown(other),
                shown(one)
            );
        }
        let Some(input) = inputs.first() else {
            let answer = &best[0];
            let is_deliberate = Role::of_extension(answer).is_some();
            ensure!(!is_deliberate, "{}:1: no .in file goes with this answer", shown(answer));
            return self.stray(answer, "no input goes with it");
        };
        let location = Location { file: input.as_path().into(), line: 1 };
        let mark = Expected::of_mark(&extension(&input.with_extension("")));
        let expected = match (best.first(), mark) {
            // Output that is sent to such a case's `.out` must not become its answer.
            (Some(answer), Some(_)) if answers.is_empty() => {
                bail!("{location}: its name says that it has no answer, but there is {}; rename both or delete that", shown(answer))
            }
            (Some(answer), _) => Expected::Answer(Data::File(answer.clone())),
            (None, Some(marked)) => marked,
            (None, None) if self.needs == Needs::Inputs && !is_harmless(input) => {
                Expected::ByReferee
            }
            (None, None) if Role::of_extension(input).is_none() => {
                return self.stray(input, "no answer goes with it");
            }
            (None, None) => bail!(
                "{location}: no expected output; add {}, or name it {} to run it unchecked",
                shown(&input.with_extension("out")),
                shown(&input.with_extension("no-answer.in")),
            ),
        };
        if let (Some(answer), Some(output)) = (answers.first(), outputs.first()) {
            let [one, other] = [answer, output].map(|file| Data::File(file.clone()));
            if !Kind::Stdio.is_same_input(&one.bytes()?, &other.bytes()?) {
                let (output, answer) = (shown(output), shown(answer));
                self.suite
                    .warnings
                    .push(format!("{output} disagrees with {answer}, which is the answer"));
            }
        }
        Ok(vec![Case {
            name: self.name(input),
            location,
            input: Data::File(input.clone()),
            expected,
            package_rules: Default::default(),
        }])
    }

    /// Whether a file is in a folder that a package has beside its cases, such as `manual_tests`.
    /// Authors keep inputs with no answer there.
    fn is_a_packages_own(&self, file: &Path) -> bool {
        let folder = file.parent().unwrap_or(file);
        Package::around(folder).is_some_and(|package| {
            package.root.starts_with(&self.wanted)
                && folder != package.root
                && !folder.starts_with(package.cases())
        })
    }

    /// A file that gives no case is an error if it seems to hold any part of one.
    fn stray(&mut self, path: &Path, why: &str) -> Result<Vec<Case>> {
        let text = if path.is_file() { files::read_text(path, MAX_CASE_FILE).ok() } else { None };
        if let Some(line) = text.as_deref().and_then(labels::first_returns_line) {
            bail!("{}:{line}: this holds a class's `Returns:`, but is not run: {why}", shown(path));
        }
        if is_harmless(path) {
            return Ok(Vec::new());
        }
        let has_a_role =
            pairs::has_a_role(path) || path.parent().and_then(Role::of_folder).is_some();
        let is_huge = path.metadata().is_ok_and(|file| file.len() > MAX_CASE_FILE);
        if has_a_role || is_huge || text.is_some_and(|text| looks_like_data(path, &text)) {
            return Err(half_a_case(path, why));
        }
        if !is_in_a_package(path) {
            self.suite.warnings.push(format!("{} is not run: {why}", shown(path)));
        }
        Ok(Vec::new())
    }
}

fn is_in_a_package(file: &Path) -> bool {
    file.parent().and_then(Package::around).is_some()
}

fn half_a_case(file: &Path, why: &str) -> Error {
    anyhow!(
        "{}:1: this looks like half of a case, but is not run: {why}. Rename it, or if it is no case, \
         move it out of this folder",
        shown(file)
    )
}
