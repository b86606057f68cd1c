//! Adds and removes the two files of a case so that a kill at any moment leaves a whole case or none.
//!
//! The input waits under a hidden name until its answer is in place. Whoever next finds it there beside
//! that answer gives it its own name.

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::{fs, io};
use workspace::display::shown;
use workspace::files::{self, UNFINISHED};

fn hidden(input: &Path) -> PathBuf {
    let name = input.file_name().unwrap_or_default().to_string_lossy();
    input.with_file_name(format!("{UNFINISHED}{name}"))
}

/// Writes `NAME.in` and `NAME.out`.
pub(crate) fn write_pair(file: &Path, input: &[u8], answer: &[u8]) -> Result<()> {
    files::write_file(&hidden(file), input)?;
    files::write_file(&file.with_extension("out"), answer)?;
    // A run of the tests may have done this already.
    let renamed =
        fs::rename(hidden(file), file).or_else(|why| file.metadata().map(drop).or(Err(why)));
    renamed.with_context(|| format!("cannot write {}", shown(file)))
}

/// Removes a case's file, and its `.out` if it has one.
pub(crate) fn remove_pair(file: &Path) -> io::Result<()> {
    fs::rename(file, hidden(file))?;
    let _ = fs::remove_file(file.with_extension("out"));
    fs::remove_file(hidden(file)).or_else(|_| fs::remove_file(file))
}

/// Completes each case in a folder whose answer is in place.
pub(crate) fn finish(folder: &Path) {
    for (waiting, file) in unfinished(folder) {
        let is_input = file.extension().is_some_and(|extension| extension == "in");
        if is_input && file.with_extension("out").exists() && !file.exists() {
            let _ = fs::rename(waiting, file);
        }
    }
}

/// Removes every file in a folder that was still being written.
pub(crate) fn discard(folder: &Path) {
    for (waiting, _) in unfinished(folder) {
        let _ = fs::remove_file(waiting);
    }
}

/// Each file in a folder that was still being written, with the path that it was to have.
fn unfinished(folder: &Path) -> impl Iterator<Item = (PathBuf, PathBuf)> + '_ {
    folder.read_dir().into_iter().flatten().flatten().filter_map(move |entry| {
        let own = folder.join(entry.file_name().to_str()?.strip_prefix(UNFINISHED)?);
        Some((entry.path(), own))
    })
}
