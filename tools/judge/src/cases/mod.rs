//! A problem's cases: finding and reading them.

pub mod file;
mod labels;
pub mod leetcode;
mod malformed;
mod package;
mod package_rules;
mod pairs;
pub(crate) mod pending;
mod strays;
mod suite;

pub(crate) use labels::SEPARATOR;
pub use package_rules::PackageRules;
pub use suite::{Broken, Suite};

use anyhow::{Context, Result};
use encoding_rs::Encoding;
use std::borrow::Cow;
use std::fmt::{self, Display};
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use text::literal::{is_space, Reader};
use workspace::display::shown;
use workspace::files::{self, MB};
use workspace::platform::scratch_file;

/// The most that a class's case file may hold.
pub const MAX_CASE_FILE: u64 = 64 * MB;
/// The most that an input or an answer may hold.
pub const MAX_DATA_FILE: u64 = 512 * MB;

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Data {
    Held(Vec<u8>),
    File(PathBuf),
}

impl Data {
    /// A file's very bytes, unless it starts with a byte order mark, which makes it text to decode.
    pub fn bytes(&self) -> Result<Cow<'_, [u8]>> {
        match self {
            Self::Held(bytes) => Ok(bytes.into()),
            Self::File(path) => {
                let bytes = files::read_file(path, MAX_DATA_FILE)?;
                if Encoding::for_bom(&bytes).is_none() {
                    return Ok(bytes.into());
                }
                Ok(text::decode(&bytes).with_context(|| shown(path))?.into_bytes().into())
            }
        }
    }

    pub(crate) fn size(&self) -> Result<u64> {
        match self {
            Self::Held(bytes) => Ok(bytes.len() as u64),
            Self::File(path) => Ok(path.metadata().with_context(|| shown(path))?.len()),
        }
    }

    /// The data as a file, which is the case's own unless [`Data::bytes`] must decode or refuse it.
    pub(crate) fn open(&self) -> Result<File> {
        if let Self::File(path) = self {
            let mut file = File::open(path).with_context(|| shown(path))?;
            let mut start = [0; 3];
            let length = file.read(&mut start).with_context(|| shown(path))?;
            if self.size()? <= MAX_DATA_FILE && Encoding::for_bom(&start[..length]).is_none() {
                file.rewind()?;
                return Ok(file);
            }
        }
        let mut file = scratch_file()?;
        file.write_all(&self.bytes()?)?;
        file.rewind()?;
        Ok(file)
    }
}

/// What makes a case of a problem on standard input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    Answers,
    /// An interactor, or a checker that gives scores, needs the input alone.
    Inputs,
}

/// What a solution's answer is held against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Answer(Data),
    /// There is no answer, and the checker or the interactor judges without one.
    ByReferee,
    /// There is no answer on purpose, so only limits and crashes are judged.
    Unchecked,
}

impl Expected {
    pub fn answer(&self) -> Option<&Data> {
        match self {
            Self::Answer(answer) => Some(answer),
            Self::ByReferee | Self::Unchecked => None,
        }
    }

    /// The word that marks a case with no answer, in its file's name or in place of the answer.
    pub(crate) fn mark(&self) -> Option<&'static str> {
        match self {
            Self::Answer(_) => None,
            Self::ByReferee => Some("by-checker"),
            Self::Unchecked => Some("no-answer"),
        }
    }

    /// Takes the rest of a line if it is such a mark.
    fn take_mark(reader: &mut Reader) -> Option<Self> {
        let marked = Self::of_mark(reader.line().trim_matches(is_space))?;
        reader.advance(reader.line().len());
        Some(marked)
    }

    fn of_mark(word: &str) -> Option<Self> {
        [Self::ByReferee, Self::Unchecked].into_iter().find(|it| it.mark() == Some(word))
    }
}

/// A class's input and answer are canonical literals, one to a line.
#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub location: Location,
    pub input: Data,
    pub expected: Expected,
    pub package_rules: PackageRules,
}
