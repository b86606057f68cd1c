//! Text as people save it, and text made fit for a terminal.

use anyhow::{ensure, Context, Result};
use std::env;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

/// One megabyte as judges count it.
pub const MB: u64 = 1 << 20;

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

/// Writes a whole file or nothing, keeping the permissions of the file that it replaces.
pub fn write_file(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || {
        let folder = path.parent().context("no folder")?;
        std::fs::create_dir_all(folder)?;
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        file.write_all(contents)?;
        if let Ok(old) = path.metadata() {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.persist(path)?;
        anyhow::Ok(())
    };
    write().with_context(|| format!("cannot write {}", shown(path)))
}

/// Whether the bytes start with the byte order mark of UTF-8 or UTF-16.
pub(crate) fn has_byte_order_mark(bytes: &[u8]) -> bool {
    matches!(bytes, [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..])
}

/// Decodes UTF-8 or UTF-16 into text with `\n` line ends. Bytes that are not UTF-8 are read as
/// Windows-1252, which is what they nearly always are.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    let text: String = match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, 1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, 0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => bytes.utf8_chunks().fold(String::with_capacity(bytes.len()), |mut text, chunk| {
            text.push_str(chunk.valid());
            text.extend(chunk.invalid().iter().map(|&byte| windows_1252(byte)));
            text
        }),
    };
    ensure!(!text.contains('\0'), "this is a binary file, not text");
    if !text.starts_with('\u{feff}') && !text.contains('\r') {
        return Ok(text);
    }
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn windows_1252(byte: u8) -> char {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    FROM_0X80.chars().nth(usize::from(byte) - 0x80).unwrap_or(char::from(byte))
}

/// The line, counted from 1, that holds byte `offset`.
pub fn line_of(text: impl AsRef<[u8]>, offset: usize) -> usize {
    text.as_ref().iter().take(offset).filter(|&&byte| byte == b'\n').count() + 1
}

/// An environment variable that tells a test program, which cargo runs elsewhere, where the user is.
pub(crate) const USER_FOLDER: &str = "JUDGE_USER_FOLDER";

/// A path as the user would type it: relative to where they stand if it lies there.
pub fn shown(path: &Path) -> String {
    let here = env::var_os(USER_FOLDER).map_or_else(env::current_dir, |folder| Ok(folder.into()));
    let here = here.unwrap_or_default();
    let short = path.strip_prefix(here).ok().filter(|short| *short != Path::new(""));
    short.unwrap_or(path).display().to_string()
}

/// At most `width` characters, with control characters spelt out.
pub fn clip(text: &str, width: usize) -> String {
    let mut clipped = String::new();
    for (count, c) in text.chars().enumerate() {
        match c {
            _ if count == width => return clipped + "…",
            _ if c.is_control() && c != '\t' => clipped.extend(c.escape_default()),
            _ => clipped.push(c),
        }
    }
    clipped
}

/// The first and last lines of a text, each clipped.
pub(crate) fn excerpt(text: &str) -> String {
    const EACH_END: usize = 10;
    let lines: Vec<_> = text.trim_matches('\n').lines().collect();
    let clipped = |lines: &[&str]| lines.iter().map(|line| clip(line, 200)).collect::<Vec<_>>();
    if lines.len() <= 2 * EACH_END + 1 {
        return clipped(&lines).join("\n");
    }
    let (head, tail) = (&lines[..EACH_END], &lines[lines.len() - EACH_END..]);
    [clipped(head), vec!["…".to_string()], clipped(tail)].concat().join("\n")
}

/// "; did you mean `x`?" for the option nearest to a mistyped word, or nothing.
pub(crate) fn suggestion<'a>(word: &str, options: impl IntoIterator<Item = &'a str>) -> String {
    let word = word.to_lowercase();
    let scored = options.into_iter().map(|option| (strsim::jaro_winkler(&word, option), option));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((score, option)) if score > 0.75 => format!("; did you mean `{option}`?"),
        _ => String::new(),
    }
}
