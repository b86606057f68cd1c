//! Keeps `input` and `out` in step with a solution's own use of the standard streams.
//!
//! Cargo's build of such a solution gives up its buffers. A submission can keep `out`'s, as a flush is
//! put before each `print!`, `println!` and `process::exit`.

use super::crates::{Crate, RUNTIME, SOLUTION};
use super::edits::Edits;
use super::prune::{Part, Uses};
use super::tokens::{commas, inside, is_punct, is_word, range, starts_with_colons, word};
use common_runtime::StreamUse;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

const RUNTIME_CRATE: &str = "common_runtime";
const FLUSH: &str = "common_runtime::after_output";

/// What a submission needs so that nothing is lost or printed out of order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sharing {
    pub runtime_features: Vec<&'static str>,
    flushes: Flushes,
}

/// The calls that get a flush before them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Flushes {
    prints: bool,
    exits: bool,
}

impl Sharing {
    /// What the code that is left after pruning needs.
    pub fn of(parts: &[Part]) -> Self {
        let own = parts.iter().filter(|part| is_users_own(part.source));
        let used = StreamUse::of(&Vec::from_iter(own.map(|part| part.text.as_str())).join("\n"));
        let Uses { scanner: has_scanner, output: has_output } = parts[SOLUTION].uses;
        let mut sharing = Self::default();
        if has_scanner && used.reads {
            sharing.runtime_features.push("share-stdin");
        }
        if has_output && used.writes {
            sharing.runtime_features.push("share-stdout");
        } else if has_output {
            sharing.flushes = Flushes { prints: used.prints, exits: used.exits };
        }
        sharing
    }

    /// Puts the flushes in the user's own crates, if they are needed.
    pub fn add_flushes(&self, crates: &mut [Crate]) {
        let runtime = crates.iter().position(|source| source.package.name == RUNTIME);
        let Some(runtime) = runtime.filter(|_| self.flushes != Flushes::default()) else { return };
        for source in crates.iter_mut().filter(|source| is_users_own(source)) {
            source.text = with_flushes(&source.text, self.flushes);
            source.externs.insert(RUNTIME_CRATE.to_string(), runtime);
        }
    }
}

fn is_users_own(source: &Crate) -> bool {
    source.is_the_users() && source.package.name != RUNTIME
}

/// The flush comes after the arguments are evaluated, as they may write to `out` themselves.
fn with_flushes(code: &str, flushes: Flushes) -> String {
    let mut edits = Edits::new(code);
    let tokens = Vec::from_iter(code.parse::<TokenStream>().unwrap_or_default());
    wrap_arguments(&tokens, flushes, &mut edits);
    edits.apply()
}

fn wrap_arguments(tokens: &[TokenTree], flushes: Flushes, edits: &mut Edits) {
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let behind = |count| at.checked_sub(count).map(|at| &tokens[at]);
        let arguments = inside(group);
        let called_macro = word(behind(2)).filter(|_| is_punct(behind(1), '!'));
        let calls_exit = flushes.exits
            && is_word(behind(1), "exit")
            && group.delimiter() == Delimiter::Parenthesis
            && commas(&arguments).count() == 1
            && !is_punct(behind(2), '.')
            && !is_word(behind(2), "fn");
        match called_macro.as_deref() {
            Some("stringify") => continue,
            Some("print" | "println") if !flushes.prints => {}
            // A macro's own arguments may turn out to be none, which `format_args!` does not take.
            Some("print" | "println") if is_punct(arguments.first(), '$') => {
                let mut start = at - 2;
                while start >= 2 && starts_with_colons(&tokens[start - 2..]) {
                    let is_named = start > 2 && is_word(tokens.get(start - 3), "std");
                    start -= if is_named { 3 } else { 2 };
                }
                let call = range(&tokens[start..=at]);
                edits.insert(call.start, format!("{{ {FLUSH}(()); "));
                edits.insert(call.end, " }");
            }
            Some("print" | "println") if arguments.is_empty() => {
                surround(group, &format!("\"{{}}\", {FLUSH}(\"\""), ")", edits)
            }
            Some("print" | "println") => {
                surround(group, &format!("\"{{}}\", {FLUSH}(format_args!("), "))", edits)
            }
            _ if calls_exit => surround(group, &format!("{FLUSH}("), ")", edits),
            _ => {}
        }
        wrap_arguments(&arguments, flushes, edits);
    }
}

/// Puts text just inside the brackets.
fn surround(group: &Group, before: &str, after: &str, edits: &mut Edits) {
    edits.insert(group.span_open().byte_range().end, before);
    edits.insert(group.span_close().byte_range().start, after);
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_printing_and_exiting_get_a_flush() {
        let flushed = |code| {
            super::with_flushes(code, super::Flushes { prints: true, exits: true })
                .replace(super::FLUSH, "F")
        };
        assert_eq!(flushed("println!()"), r#"println!("{}", F(""))"#);
        assert_eq!(
            flushed(r#"std::print!("{a}")"#),
            r#"std::print!("{}", F(format_args!("{a}")))"#
        );
        assert_eq!(flushed("{ process::exit(f(1, 2)) }"), "{ process::exit(F(f(1, 2))) }");
        assert_eq!(flushed("=> ::std::print!($($a)*);"), "=> { F(()); ::std::print!($($a)*) };");
        let others = "eprintln!(); fn exit(a: u8) {} maze.exit(1); exit(1, 2); exit[0]";
        assert_eq!(flushed(others), others);
    }
}
