//! The labels in a class's case file: a header such as `0)`, and `Returns:`.

use text::literal::is_space;

/// The line that may stand before the answer of a case that is typed or pasted.
pub(crate) const SEPARATOR: &str = "---";

pub(super) fn is_label(text: &str) -> bool {
    text.starts_with(char::is_alphanumeric)
        && text.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))
}

pub(super) fn header(line: &str) -> Option<&str> {
    line.trim_matches(is_space).strip_suffix(')').filter(|label| is_label(label))
}

/// The length of `Returns:` at the start of `text`.
pub(super) fn returns_label(text: &str) -> Option<usize> {
    let rest = text.get(.."returns".len()).filter(|word| word.eq_ignore_ascii_case("returns"));
    let rest = text[rest?.len()..].trim_start_matches(is_space).strip_prefix([':', '：'])?;
    Some(text.len() - rest.len())
}

/// The first line, counted from 1, that starts with `Returns:`.
pub(super) fn first_returns_line(text: &str) -> Option<usize> {
    let starts_so = |line: &str| returns_label(line.trim_start_matches(is_space)).is_some();
    Some(text.lines().position(starts_so)? + 1)
}
