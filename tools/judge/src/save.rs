//! Adds a case to a problem: whole or not at all, and only if it can be read back as it is.

use crate::cases::{file, pending, Case, Data, Expected, Needs, MAX_CASE_FILE, MAX_DATA_FILE};
use crate::problem::Problem;
use anyhow::{ensure, Context, Result};
use std::fs::File;
use std::path::{Path, PathBuf};
use text::literal::Signature;
use workspace::display::shown;
use workspace::{files, Member, Workspace};

/// Where a new case comes from, which names its file.
pub(crate) struct Source<'a> {
    pub stem: &'a str,
    /// The first line of a class's new file.
    pub heading: &'static str,
    /// A file that is about to be removed, and so does not count as having the case already.
    pub replaces: Option<&'a Path>,
}

pub(crate) enum Saved {
    In(PathBuf),
    /// The same input is already this case.
    Already(Case),
}

pub(crate) fn save(
    place: &(Workspace, Member),
    problem: &Problem,
    source: &Source,
    input: &[u8],
    expected: &Expected,
) -> Result<Saved> {
    let _lock = lock(place)?;
    let (folder, kind) = (place.1.testdata(), &problem.runner.kind);
    let is_replaced = |case: &Case| Some(&*case.location.file) == source.replaces;
    for case in problem.load(&folder).cases.into_iter().filter(|case| !is_replaced(case)) {
        let adds_an_answer =
            case.expected == Expected::Unchecked && *expected != Expected::Unchecked;
        if !adds_an_answer && kind.is_same_input(&case.input.bytes()?, input) {
            return Ok(Saved::Already(case));
        }
    }
    let path = match kind.signature() {
        Some(signature) => append(&folder, source, signature, input, expected),
        None => {
            let stem = folder.join(marked(free_stem(&folder, source.stem), problem, expected));
            add_files(&stem, input, expected.answer())
        }
    };
    path.map(Saved::In).context("not saved")
}

/// Waits for the sole right to add cases, and clears away what a run that was killed has left.
pub(crate) fn lock((workspace, member): &(Workspace, Member)) -> Result<File> {
    let lock = files::lock(&workspace.state().join("cases.lock"))?;
    pending::finish(&member.testdata());
    pending::discard(&member.testdata());
    Ok(lock)
}

/// A stem with the mark of a case that has no answer. Where that is the rule, it needs none.
pub(crate) fn marked(stem: String, problem: &Problem, expected: &Expected) -> String {
    let is_usual = problem.needs == Needs::Inputs && *expected == Expected::ByReferee;
    match expected.mark().filter(|_| !is_usual) {
        Some(mark) => format!("{stem}.{mark}"),
        None => stem,
    }
}

fn append(
    folder: &Path,
    source: &Source,
    signature: &Signature,
    input: &[u8],
    expected: &Expected,
) -> Result<PathBuf> {
    let path = folder.join(source.stem).with_extension("txt");
    let old =
        if path.exists() { files::read_text(&path, MAX_CASE_FILE)? } else { source.heading.into() };
    let is_free = |number: &usize| !old.lines().any(|line| line.trim() == format!("{number})"));
    let label = (0..).find(is_free).unwrap_or_default().to_string();
    let input = String::from_utf8_lossy(input);
    let answer = match expected.answer() {
        Some(answer) => signature.spell_answer(&String::from_utf8_lossy(&answer.bytes()?)),
        None => expected.mark().unwrap_or_default().to_string(),
    };
    let case = file::spell(&label, &signature.spell_input(&input), &answer, signature.notation);
    let read_back =
        text::decode(case.as_bytes()).ok().and_then(|text| file::parse(&text, signature).ok());
    ensure!(
        read_back.is_some_and(|read| read.len() == 1 && read[0].input == input && read[0].expected == *expected),
        "a case file cannot hold this case as it is; a string in it may have a carriage return or a NUL"
    );
    let new = format!("{}\n\n{case}", old.trim_end());
    ensure!(new.len() as u64 <= MAX_CASE_FILE, "{} would be over its limit", shown(&path));
    file::parse(&new, signature).map_err(|fault| file::placed(&fault, &new, &shown(&path)))?;
    files::write_file(&path, new.as_bytes())?;
    Ok(path)
}

/// `found-1`, or the first such stem that no file has.
pub(crate) fn free_stem(folder: &Path, start: &str) -> String {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let names: Vec<_> =
        entries.map(|entry| entry.file_name().to_string_lossy().to_lowercase()).collect();
    let mut stems = (1..).map(|number| format!("{start}-{number}"));
    stems
        .find(|stem| names.iter().all(|name| name.split('.').next() != Some(stem)))
        .unwrap_or_default()
}

/// The caller holds the [`lock`].
pub(crate) fn add_files(stem: &Path, input: &[u8], answer: Option<&Data>) -> Result<PathBuf> {
    let answer = answer.map(Data::bytes).transpose()?;
    for bytes in answer.as_deref().into_iter().chain([input]) {
        ensure!(bytes.len() as u64 <= MAX_DATA_FILE, "it is over the limit for a case");
        let has_mark = encoding_rs::Encoding::for_bom(bytes).is_some();
        ensure!(!has_mark, "it starts with a byte order mark, which a case file would lose");
    }
    let file = PathBuf::from(format!("{}.in", stem.display()));
    match answer {
        Some(answer) => pending::write_pair(&file, input, &answer)?,
        None => files::write_file(&file, input)?,
    }
    Ok(file)
}

/// Removes a file that [`save`] has made, with its answer.
pub(crate) fn remove(place: &(Workspace, Member), file: &Path) -> Result<()> {
    let _lock = lock(place)?;
    pending::remove_pair(file).with_context(|| format!("cannot remove {}", shown(file)))
}
