//! Takes comment marks and table pipes off a statement's text.

use super::regex;
use regex_lite::{Match, Regex};

/// The line of the signature shows how each line is decorated. Only comment marks count, so a
/// bullet there can never cost a number its minus.
pub fn undecorate(text: &str) -> String {
    let decoration = regex!(
        r"(?m)^([ \t]*(?:[/#*'>!]+|--)?[ \t]*)(\|[^\n]*)?Method(?: | *\n[^\w\n]*)signature *:"
    );
    let Some(decoration) = decoration.captures_iter(text).last() else { return text.to_string() };
    let (margin, is_table) = (&decoration[1], decoration.get(2).is_some());
    let lines = text.lines().map(|line| {
        let bare =
            line.strip_prefix(margin).or_else(|| line.trim_start().strip_prefix(margin.trim()));
        let line = bare.unwrap_or(line);
        if is_table {
            break_at(regex!(r"\|(?: *:?-{3,}:?)?"), line)
        } else {
            line.to_string()
        }
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// The string and character literals in a text.
pub fn quoted(text: &str) -> impl Iterator<Item = Match<'_>> {
    regex!(r#"(?s)"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)'"#).find_iter(text)
}

/// Turns each match of `marks` into a line break, unless it lies in a string or character literal.
pub fn break_at(marks: &Regex, line: &str) -> String {
    let (mut text, mut done) = (String::new(), 0);
    for literal in quoted(line) {
        text = text + &marks.replace_all(&line[done..literal.start()], "\n") + literal.as_str();
        done = literal.end();
    }
    text + &marks.replace_all(&line[done..], "\n")
}
