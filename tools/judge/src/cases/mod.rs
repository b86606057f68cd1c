//! Finds the cases of a problem.

pub mod file;

use crate::solver::Kind;
use crate::text::{self, shown, MB};
use anyhow::{anyhow, bail, ensure, Context, Error, Result};
use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The most that a `.txt` file may hold.
pub const MAX_CASE_FILE: u64 = 64 * MB;
/// The most that an `.in`, `.out` or `.ans` file may hold.
pub const MAX_DATA_FILE: u64 = 512 * MB;
const MAX_DEPTH: usize = 8;

#[derive(Clone, Debug)]
pub struct Location {
    pub file: Arc<Path>,
    pub line: usize,
}

impl Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", shown(&self.file), self.line)
    }
}

/// An input or an answer. A file is read only when it is needed, as it may be large.
#[derive(Clone, Debug)]
pub enum Data {
    Held(Vec<u8>),
    File(PathBuf),
}

impl Data {
    pub fn bytes(&self) -> Result<Cow<'_, [u8]>> {
        match self {
            Self::Held(bytes) => Ok(bytes.into()),
            Self::File(path) => {
                let bytes = text::read_file(path, MAX_DATA_FILE)?;
                if !text::has_byte_order_mark(&bytes) {
                    return Ok(bytes.into());
                }
                Ok(text::decode(&bytes).with_context(|| shown(path))?.into_bytes().into())
            }
        }
    }
}

/// A class's input and answer are canonical literals, one to a line.
#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub location: Location,
    pub input: Data,
    pub expected: Data,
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
}

impl Suite {
    /// A suite that only fails with `error`.
    pub fn failing(error: Error) -> Self {
        Self { cases: Vec::new(), broken: vec![Broken { name: "load".to_string(), error }] }
    }

    /// The cases in a file, or in a folder and those below it.
    pub fn load(path: &Path, kind: &Kind) -> Self {
        let mut files = Vec::new();
        if let Err(error) = list(path, 0, &mut files) {
            return Self::failing(error);
        }
        let base = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
        let mut suite = Self::default();
        let inputs: BTreeSet<_> =
            files.iter().filter(|file| role(file) == Role::Input).map(|file| stem(file)).collect();
        for file in &files {
            let name = test_name(file, base);
            let cases = match (kind, role(file)) {
                (Kind::Class(_), Role::Input) => {
                    Err(anyhow!("{}:1: a class's cases go in a .txt file", shown(file)))
                }
                (Kind::Class(signature), role) if role == Role::Cases || file == path => {
                    file::load(file, &name, signature)
                }
                (Kind::Stdio, Role::Input) => pair(file, &name).map(|case| vec![case]),
                (Kind::Stdio, Role::Answer) if !inputs.contains(&stem(file)) => {
                    Err(anyhow!("{}:1: no .in file goes with this answer", shown(file)))
                }
                _ => continue,
            };
            match cases {
                Ok(cases) => suite.cases.extend(cases),
                Err(error) => suite.broken.push(Broken { name: format!("{name}::load"), error }),
            }
        }
        let form =
            if *kind == Kind::Stdio { "NAME.in and NAME.out" } else { "a .txt file of them" };
        match suite.duplicate() {
            Some(error) => Self::failing(error),
            None if suite.cases.is_empty() && suite.broken.is_empty() => {
                Self::failing(anyhow!("{}: no cases; add {form}", shown(path)))
            }
            None => suite,
        }
    }

    /// nextest would run two tests of one name as one.
    fn duplicate(&self) -> Option<Error> {
        let mut seen = HashMap::with_capacity(self.cases.len());
        self.cases.iter().find_map(|Case { name, location, .. }| {
            let first = seen.insert(name, location)?;
            Some(anyhow!("{location}: duplicate case name `{name}`, first used at {first}"))
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Cases,
    Input,
    Answer,
    Other,
}

fn role(file: &Path) -> Role {
    match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("txt") => Role::Cases,
        Some("in") => Role::Input,
        Some("out" | "ans") => Role::Answer,
        _ => Role::Other,
    }
}

fn stem(file: &Path) -> PathBuf {
    file.with_extension("")
}

fn test_name(file: &Path, base: &Path) -> String {
    let relative = stem(file.strip_prefix(base).unwrap_or(file));
    let parts: Vec<_> = relative.iter().map(|part| part.to_string_lossy()).collect();
    parts.join("::").replace(|c: char| c.is_whitespace() || c.is_control(), "_")
}

/// The files at or below `path`, without hidden ones, with `2.in` before `10.in`.
fn list(path: &Path, depth: usize, files: &mut Vec<PathBuf>) -> Result<()> {
    ensure!(depth > 0 || path.exists(), "{}: no cases, as it does not exist", shown(path));
    if !path.is_dir() {
        files.push(path.into());
        return Ok(());
    }
    ensure!(depth <= MAX_DEPTH, "{}: folders nest over {MAX_DEPTH} deep", shown(path));
    let entries = path.read_dir().and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
    let mut names: Vec<_> =
        entries.with_context(|| shown(path))?.iter().map(|entry| entry.file_name()).collect();
    names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
    names.sort_by_cached_key(|name| {
        (name.to_string_lossy().replace(char::is_numeric, ""), name.len(), name.clone())
    });
    names.iter().try_for_each(|name| list(&path.join(name), depth + 1, files))
}

fn pair(input: &Path, name: &str) -> Result<Case> {
    let location = Location { file: input.into(), line: 1 };
    let answers = ["out", "ans", "OUT", "ANS"].map(|extension| input.with_extension(extension));
    let Some(answer) = answers.iter().find(|answer| answer.is_file()) else {
        bail!("{location}: no expected output; add {}", shown(&answers[0]));
    };
    let (input, expected) = (Data::File(input.into()), Data::File(answer.clone()));
    Ok(Case { name: name.to_string(), location, input, expected })
}
