//! Tells from a solution's source whether it goes past `input` and `out` to the standard streams.
//!
//! A running program cannot notice a `println!` before its text has overtaken `out`'s buffer, so it has
//! to know beforehand. A false alarm costs some speed, and never changes a result.

use std::path::Path;
use std::sync::OnceLock;
use std::{env, fs};

/// An environment variable. If it is set, both streams are shared whatever the source says.
pub const SHARE_STREAMS: &str = "JUDGE_SHARE_STREAMS";
/// Crates whose macros read standard input.
const READING_CRATES: [&str; 3] = ["proconio", "text_io", "dmoj"];

/// What some code does with the standard streams by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StreamUse {
    /// It reads standard input.
    pub reads: bool,
    /// It calls `print!`, `println!` or `process::exit`. A flush before each such call keeps the order.
    pub prints_or_exits: bool,
    /// It may write to standard output, or exit, where no flush can be put first.
    pub writes: bool,
}

impl StreamUse {
    /// Lines of comment do not count, nor does a stream that is handed to a `Scanner` or an `Output`.
    pub fn of(source: &str) -> Self {
        let (mut found, mut has_threads) = (Self::default(), false);
        let names_process = source.contains("process");
        for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
            let is_in_a_word = |letter: char| letter.is_alphanumeric() || letter == '_';
            // For each stream, whether its next mention is the argument of `new`.
            let mut is_handed_over =
                [line.contains("Scanner::new("), line.contains("Output::new(")];
            let mut rest = line;
            while let Some(start) = rest.find(is_in_a_word) {
                let after = rest[start..].trim_start_matches(is_in_a_word);
                let word = &rest[start..rest.len() - after.len()];
                rest = after.trim_start();
                match word {
                    "stdin" => found.reads |= !std::mem::take(&mut is_handed_over[0]),
                    "stdout" => found.writes |= !std::mem::take(&mut is_handed_over[1]),
                    "print" | "println" => found.prints_or_exits |= rest.starts_with('!'),
                    "exit" if names_process => {
                        found.prints_or_exits |= rest.starts_with('(');
                        found.writes |= rest.starts_with("as ") && line.contains("use ");
                    }
                    "spawn" | "spawn_scoped" => has_threads = true,
                    _ => found.reads |= READING_CRATES.contains(&word),
                }
            }
        }
        // One thread cannot flush another's output.
        found.writes |= has_threads && found.prints_or_exits;
        found
    }

    /// That of the package which cargo or one of the tools is running.
    pub(crate) fn of_this_program() -> Self {
        static FOUND: OnceLock<StreamUse> = OnceLock::new();
        *FOUND.get_or_init(|| {
            if env::var_os(SHARE_STREAMS).is_some() {
                return Self { reads: true, prints_or_exits: true, writes: true };
            }
            match env::var_os("CARGO_MANIFEST_DIR") {
                Some(package) => Self::of(&source_below(&Path::new(&package).join("src"))),
                None => Self::default(),
            }
        })
    }
}

/// The text of a Rust file, or of all those below a folder.
fn source_below(path: &Path) -> String {
    if path.extension().is_some_and(|extension| extension == "rs") {
        return fs::read_to_string(path).unwrap_or_default() + "\n";
    }
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    entries.map(|entry| source_below(&entry.path())).collect()
}
