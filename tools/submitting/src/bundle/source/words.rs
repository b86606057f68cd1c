//! Tells from text alone which of a library's topics some code may use, so that the rest need not
//! be parsed.

use std::collections::HashSet;
use workspace::display::words;

fn is_in_a_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Every word but those on lines of comment.
pub fn in_code(text: &str) -> HashSet<&str> {
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    code.flat_map(words).collect()
}

/// Each word that follows `mark`.
fn after<'a>(mark: &'a str, text: &'a str) -> impl Iterator<Item = &'a str> {
    text.match_indices(mark).filter_map(|(at, mark)| {
        let rest = text[at + mark.len()..].trim_start();
        rest.split(|letter| !is_in_a_word(letter)).next()
    })
}

/// The words that may name a method. Where a macro is defined, any word may.
pub fn members(text: &str) -> HashSet<&str> {
    if text.contains("macro_rules") {
        return in_code(text);
    }
    after(".", text).chain(after("::", text)).collect()
}

/// The words before `::` or `as`, fields aside. Nothing in a module can be reached unless its name
/// stands so somewhere.
pub fn path_starts(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for (at, mark) in text.match_indices("::").chain(text.match_indices(" as")) {
        let before = text[..at].trim_end();
        let (rest, word) = before.split_at(before.trim_end_matches(is_in_a_word).len());
        if mark == "::" || !rest.ends_with('.') {
            words.push(word.to_string());
        }
    }
    words
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_module_is_found_in_any_path_and_not_in_a_field() {
        let text =
            "use crate::{trees as t, big :: Int}; 0..numbers::MOST; self.states as u8 + ranges";
        assert_eq!(super::path_starts(text), ["crate", "big", "numbers", "trees"]);
    }
}
