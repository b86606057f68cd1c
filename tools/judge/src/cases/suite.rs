//! Loads all the cases in a folder, and accounts for every file that is not one.

use super::pairs::{self, Group, Role};
use super::{file, package, Case, Data, Expected, Location, MAX_CASE_FILE};
use crate::kind::Kind;
use crate::literal::Signature;
use anyhow::{anyhow, bail, ensure, Error, Result};
use plumbing::display::shown;
use plumbing::files::{self, is_hidden};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

const MAX_DEPTH: usize = 8;
/// Files with these extensions, or with names that start so, are taken not to be cases.
const HARMLESS_EXTENSIONS: [&str; 12] = [
    "md",
    "desc",
    "hint",
    "yaml",
    "yml",
    "interaction",
    "png",
    "jpg",
    "jpeg",
    "svg",
    "pdf",
    "html",
];
const HARMLESS_NAMES: [&str; 4] = ["readme", "license", "licence", "thumbs.db"];

/// What makes a case of a problem on standard input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    Answers,
    /// An interactor, or a checker that gives scores, needs the input alone.
    Inputs,
}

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
        let mut suite = Self::default();
        let mut load = |folder, passed_over| {
            let mut loader = Loader::new(folder, passed_over, needs, &mut suite);
            match kind.signature() {
                Some(signature) => loader.case_files(signature),
                None => loader.pairs(),
            }
        };
        let package = package::at(path);
        let loaded = match &package {
            Some(package) => load(&package.cases, &[]).and_then(|()| load(path, &package.folders)),
            None => load(path, &[]),
        };
        if let Err(error) = loaded.and_then(|()| suite.check_names()) {
            return Self::failing(error);
        }
        suite.warnings.extend(package::caveat(path));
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
    /// In a package's root, the package's own folders.
    passed_over: &'a [PathBuf],
    needs: Needs,
    suite: &'a mut Suite,
}

impl<'a> Loader<'a> {
    fn new(path: &Path, passed_over: &'a [PathBuf], needs: Needs, suite: &'a mut Suite) -> Self {
        let wanted = path.to_path_buf();
        let mut base = if wanted.is_dir() { wanted.clone() } else { wanted.with_file_name("") };
        // The answers to `in/` are in its sibling.
        if Role::of_folder(&base).is_some() {
            base.pop();
        }
        Self { wanted, base, passed_over, needs, suite }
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
            let is_foreign =
                package::holds_no_cases(path) || self.passed_over.iter().any(|it| it == path);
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
            let mut files = group.inputs.iter().chain(&group.answers).chain(&group.outputs);
            if let Some(file) = files.find(|file| file.starts_with(&self.wanted)) {
                let cases = self.pair(&group);
                self.add(file, cases);
            }
        }
        for file in others {
            if file.starts_with(&self.wanted) {
                let cases = self.stray(&file, "a case is a pair such as NAME.in and NAME.out");
                self.add(&file, cases);
            }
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
        }])
    }

    /// A file that gives no case is an error if it seems to hold some, or else worth a warning.
    fn stray(&mut self, path: &Path, why: &str) -> Result<Vec<Case>> {
        let text = if path.is_file() { files::read_text(path, MAX_CASE_FILE).ok() } else { None };
        if let Some(line) = text.and_then(|text| file::first_returns_line(&text)) {
            bail!("{}:{line}: this holds a class's `Returns:`, but is not run: {why}", shown(path));
        }
        let is_of_the_package = !self.passed_over.is_empty() && extension(path) != "txt";
        if !is_harmless(path) && !is_of_the_package {
            self.suite.warnings.push(format!("{} is not run: {why}", shown(path)));
        }
        Ok(Vec::new())
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn is_harmless(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    HARMLESS_EXTENSIONS.contains(&extension(path).as_str())
        || HARMLESS_NAMES.iter().any(|start| name.starts_with(start))
}
