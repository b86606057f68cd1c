//! Tells a file that is no case from one half of a case whose other half is missing or misnamed.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Files with these extensions are documents, images, programs or their settings.
const HARMLESS_EXTENSIONS: &str = "md pdf html tex png jpg jpeg svg gif \
    desc hint interaction seed args log err ctd viva statement sha256 sha1 md5 \
    rs py sh bat cmd ps1 c cc cpp h hpp java kt js go hs pl rb pas exe jar class pyc \
    yaml yml toml ini xml zip";
/// How the names of documents and other files that are no cases start.
const HARMLESS_NAMES: &str =
    "readme license licence notes ideas editorial statement todo seeds makefile thumbs.db";
/// A heuristic contest's runners keep each case's standard error in a folder with such a name.
const LOG_FOLDERS: [&str; 4] = ["err", "stderr", "log", "logs"];

pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(super) fn has_a_harmless_extension(path: &Path) -> bool {
    HARMLESS_EXTENSIONS.split_whitespace().any(|harmless| harmless == extension(path))
}

/// Whether a file's name says that it is something else than a case.
pub(super) fn is_harmless(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    has_a_harmless_extension(path)
        || HARMLESS_NAMES.split_whitespace().any(|start| name.starts_with(start))
        || path.parent().is_some_and(|it| LOG_FOLDERS.iter().any(|name| it.ends_with(name)))
}

/// Whether a file that is not harmless is numbered as cases are, or starts with a number as they do.
pub(super) fn looks_like_data(path: &Path, text: &str) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_a_number =
        |word: &str| !word.ends_with('.') && word.parse::<f64>().is_ok_and(f64::is_finite);
    !text.starts_with("#!")
        && (name.contains(|letter: char| letter.is_ascii_digit())
            || text.split_whitespace().next().is_some_and(is_a_number))
}

/// The files whose stems start, or start with, that of another in their folder: `big.txt` and
/// `big_result.txt`.
pub(super) fn with_namesakes(files: &[PathBuf]) -> HashSet<&PathBuf> {
    let doubtful = files.iter().filter(|file| !is_harmless(file));
    let mut stems = Vec::from_iter(doubtful.map(|file| (file.with_extension(""), file)));
    stems.sort();
    let is_a_pair = |pair: &&[(PathBuf, &PathBuf)]| {
        let (one, next) = (&pair[0].0, &pair[1].0);
        one.parent() == next.parent() && next.to_string_lossy().starts_with(&*one.to_string_lossy())
    };
    stems.windows(2).filter(is_a_pair).flatten().map(|(_, file)| *file).collect()
}
