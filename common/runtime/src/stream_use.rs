//! Tells from a solution's source whether it goes past `input` and `out` to the standard streams.
//!
//! A running program cannot notice a `println!` before its text has overtaken `out`'s buffer, so it has
//! to know beforehand. A false alarm costs some speed, and never changes a result.

use crate::source::tokens;
use std::path::Path;
use std::sync::OnceLock;
use std::{env, fs};

/// An environment variable. If it is set, both streams are shared whatever the source says.
pub const SHARE_STREAMS: &str = "JUDGE_SHARE_STREAMS";
/// Crates whose macros read standard input.
const READING_CRATES: [&str; 3] = ["proconio", "text_io", "dmoj"];
/// Code with none of these, and none of those crates, need not be split into tokens.
const TELLING_WORDS: [&str; 4] = ["print", "stdin", "stdout", "exit"];

/// What some code does with the standard streams by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StreamUse {
    /// The program reads standard input.
    pub reads: bool,
    /// The program calls std's `print!` or `println!`. A flush before each call keeps the order.
    pub prints: bool,
    /// The program calls `process::exit`. A flush before each call keeps the output.
    pub exits: bool,
    /// The program may write to standard output, or exit, where no flush can be put first.
    pub writes: bool,
}

impl StreamUse {
    /// Of Rust source. The one `Scanner` and the one `Output` that are given the streams do not count.
    pub fn of(source: &str) -> Self {
        if !TELLING_WORDS.iter().chain(&READING_CRATES).any(|word| source.contains(word)) {
            return Self::default();
        }
        Self::of_tokens(&tokens(source))
    }

    /// Of the [`tokens`] of some source.
    pub fn of_tokens(tokens: &[&str]) -> Self {
        let mut found = Self::default();
        let (mut scanners, mut outputs) = (0, 0);
        // The code's own macros named `print` or `println`, each with the depth of its block.
        let (mut own_macros, mut depth, mut has_own_macro) = (Vec::new(), 0, false);
        let (mut is_in_an_import, names_process) = (false, tokens.contains(&"process"));
        for at in 0..tokens.len() {
            let (before, rest) = tokens.split_at(at);
            match rest {
                ["{", ..] => depth += 1,
                ["}", ..] => {
                    depth -= 1;
                    own_macros.retain(|&(_, own_depth)| own_depth <= depth);
                }
                ["use", next, ..] if *next != "<" => is_in_an_import = true,
                [";", ..] => is_in_an_import = false,
                [name, ..] if READING_CRATES.contains(name) => found.reads = true,
                [_, next, ..] if is_in_an_import && *next != "as" => {}
                ["run_stdio" | "run_files", ..] => {
                    (scanners, outputs) = (scanners + 1, outputs + 1)
                }
                ["stdin", ..] if is_argument_of("Scanner", before) => scanners += 1,
                ["stdout", ..] if is_argument_of("Output", before) => outputs += 1,
                ["stdin", ..] => found.reads = true,
                ["stdout", ..] => found.writes = true,
                ["macro_rules", "!", name @ ("print" | "println"), ..] => {
                    own_macros.push((*name, depth));
                    has_own_macro = true;
                }
                [name @ ("print" | "println"), "!", ..] => {
                    let is_own = own_macros.iter().any(|(own, _)| own == name);
                    found.prints |= !is_own || before.ends_with(&[":", ":"]);
                }
                ["exit", "(", ..] => found.exits |= names_process,
                // What goes by another name, or is passed on, may be called anywhere.
                ["exit", ..] if is_in_an_import || before.ends_with(&["process", ":", ":"]) => {
                    (found.exits, found.writes) = (true, true)
                }
                ["println", ..] | ["print", "as", ..]
                    if is_in_an_import || before.ends_with(&["!", "("]) =>
                {
                    found.writes = true
                }
                _ => {}
            }
        }
        // One thread cannot flush another's output.
        let has_threads = tokens.iter().any(|token| token.starts_with("spawn"));
        found.writes |= outputs > 1
            || found.prints && has_own_macro
            || (found.prints || found.exits) && has_threads;
        found.reads |= scanners > 1;
        found
    }

    /// How the package that cargo or one of the tools is running uses the streams.
    pub(crate) fn of_this_program() -> Self {
        static FOUND: OnceLock<StreamUse> = OnceLock::new();
        *FOUND.get_or_init(|| {
            if env::var_os(SHARE_STREAMS).is_some() {
                return Self { reads: true, prints: true, exits: true, writes: true };
            }
            match env::var_os("CARGO_MANIFEST_DIR") {
                Some(package) => Self::of(&source_below(&Path::new(&package).join("src"))),
                None => Self::default(),
            }
        })
    }
}

/// Whether these tokens end in `Type::new(`, or in that and the start of a path such as `std::io::`.
fn is_argument_of(type_name: &str, before: &[&str]) -> bool {
    let path = before.iter().rev().take_while(|token| ["std", "io", ":"].contains(token)).count();
    before[..before.len() - path].ends_with(&[type_name, ":", ":", "new", "("])
}

/// The text of a Rust file, or of all those below a folder.
fn source_below(path: &Path) -> String {
    if path.extension().is_some_and(|extension| extension == "rs") {
        return fs::read_to_string(path).unwrap_or_default() + "\n";
    }
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    entries.map(|entry| source_below(&entry.path())).collect()
}
