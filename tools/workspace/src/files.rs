//! Files as people save them, read within a limit and written whole or not at all.

use crate::display::shown;
use anyhow::{ensure, Context, Result};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use text::decode;

/// One megabyte as judges count it.
pub const MB: u64 = 1 << 20;

/// How the name of a file starts while it is being written. Git ignores such files.
pub const UNFINISHED: &str = ".new-";

/// A path with its links resolved, in the form that cargo gives paths in, on Windows too.
pub fn canonical(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    dunce::canonicalize(path)
}

/// The bytes of a file of at most `limit` bytes.
pub fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let read = || {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        read_limited(file, size, limit)
    };
    read().with_context(|| shown(path))
}

/// The text of a file of at most `limit` bytes, as [`decode`] reads it.
pub fn read_text(path: &Path, limit: u64) -> Result<String> {
    decode(&read_file(path, limit)?).with_context(|| shown(path))
}

/// The text of a file as [`read_text`] gives it, or an empty one if there is no file yet.
pub fn read_text_if_any(path: &Path, limit: u64) -> Result<String> {
    if path.exists() {
        read_text(path, limit)
    } else {
        Ok(String::new())
    }
}

/// What `parse` makes of each line that is not blank, if the file exists. Each must be `what`.
pub fn read_lines<T>(
    path: &Path,
    limit: u64,
    what: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Vec<T>> {
    let text = read_text_if_any(path, limit)?;
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let fault =
        |number: usize| format!("{}:{number}: this is not {what}; delete the line", shown(path));
    lines.map(|(line, number)| parse(line).with_context(|| fault(number))).collect()
}

/// All of a stream of at most `limit` bytes, which is known to have at least `size`.
pub fn read_limited(stream: impl Read, size: u64, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if size <= limit {
        bytes.reserve_exact(size as usize);
        stream.take(limit + 1).read_to_end(&mut bytes)?;
    }
    ensure!(size.max(bytes.len() as u64) <= limit, "over the limit of {} MB", limit / MB);
    Ok(bytes)
}

/// A text whose last line has its line end, as a judge's input does.
pub fn with_newline(text: &str) -> String {
    let is_ended = text.is_empty() || text.ends_with('\n');
    format!("{text}{}", if is_ended { "" } else { "\n" })
}

/// The first and last `each` bytes of a file.
pub fn head_and_tail(file: &mut File, each: u64) -> io::Result<Vec<u8>> {
    let size = file.metadata()?.len();
    let mut bytes = Vec::new();
    file.rewind()?;
    if size > 2 * each {
        file.take(each).read_to_end(&mut bytes)?;
        bytes.extend("\n…\n".bytes());
        file.seek(SeekFrom::Start(size - each))?;
    }
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a whole file or nothing, keeping the permissions of the file that it replaces. A
/// symbolic link stays, and the file that it leads to is written.
pub fn write_file(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || {
        let linked = fs::read_link(path).map(|target| path.with_file_name(target));
        let path = &canonical(path).or(linked).unwrap_or(path.into());
        let folder = path.parent().context("no folder")?;
        fs::create_dir_all(folder)?;
        let create = |path: &Path| File::create_new(path);
        let mut file = tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, create)?;
        file.write_all(contents)?;
        if let Ok(old) = path.metadata() {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.persist(path)?;
        anyhow::Ok(())
    };
    write().with_context(|| format!("cannot write {}", shown(path)))
}

/// Waits for the sole use of a lock file, which lasts until the file is dropped.
pub fn lock(path: &Path) -> Result<File> {
    lock_or_say(path, None)
}

/// Takes a [`lock`], and prints a message on standard error if it has to wait.
pub fn lock_or_say(path: &Path, waiting: Option<&str>) -> Result<File> {
    let take = || {
        fs::create_dir_all(path.with_file_name(""))?;
        let file = File::create(path)?;
        if file.try_lock().is_err() {
            waiting.inspect(|message| eprintln!("{message}"));
            file.lock()?;
        }
        io::Result::Ok(file)
    };
    take().with_context(|| format!("cannot lock {}", shown(path)))
}

/// The files below a folder that can be listed, in order, without hidden ones.
pub fn files_below(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let walk = walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path()));
    entries.flatten().filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path())
}

/// The text of each Rust file below a folder.
pub fn rust_sources(folder: &Path) -> impl Iterator<Item = String> {
    let is_rust = |file: &PathBuf| file.extension().is_some_and(|extension| extension == "rs");
    files_below(folder).filter(is_rust).flat_map(fs::read_to_string)
}

/// The first `file:line` below a folder. `find` gives a line's number in a file's text.
pub fn first_place(folder: &Path, find: impl Fn(&str) -> Option<usize>) -> Option<String> {
    files_below(folder).find_map(|file| {
        let line = find(&fs::read_to_string(&file).ok()?)?;
        Some(format!("{}:{line}", shown(&file)))
    })
}

/// Whether a file is hidden, or is an editor's backup.
pub fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name.ends_with(['~', '#'])
}

/// A short name for some bytes, which is the same in every release. It is their FNV-1a hash.
pub fn fingerprint(bytes: &[u8]) -> String {
    const START: u64 = 0xcbf2_9ce4_8422_2325;
    const FACTOR: u64 = 0x100_0000_01b3;
    let hash =
        bytes.iter().fold(START, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(FACTOR));
    format!("{hash:016x}")
}
