//! Splits Rust source into words and marks, which is enough to see what it calls.

/// The words and single marks of some code, in order, without its comments and its quoted text.
pub fn tokens(source: &str) -> Vec<&str> {
    let is_in_a_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut tokens, mut rest) = (Vec::new(), source.trim_start());
    while let Some(first) = rest.chars().next() {
        let word = rest.len() - rest.trim_start_matches(is_in_a_word).len();
        let length = match skipped(rest) {
            Some(length) => length,
            None => {
                let token = &rest[..word.max(first.len_utf8())];
                tokens.push(token);
                token.len()
            }
        };
        rest = rest[length..].trim_start();
    }
    tokens
}

/// The length of the comment, string or character that the text starts with, if it does.
fn skipped(text: &str) -> Option<usize> {
    let through = |end: &str, from: usize| {
        text[from..].find(end).map_or(text.len(), |at| from + at + end.len())
    };
    let after_r = text.strip_prefix('r').or(text.strip_prefix("br")).unwrap_or_default();
    let hashes = &after_r[..after_r.len() - after_r.trim_start_matches('#').len()];
    if text.starts_with("//") {
        Some(through("\n", 0))
    } else if text.starts_with("/*") {
        let (mut depth, mut length) = (1, 2);
        while depth > 0 && length < text.len() {
            let end = through("*/", length);
            depth = depth + text[length..end].trim_end_matches("*/").matches("/*").count() - 1;
            length = end;
        }
        Some(length)
    } else if after_r[hashes.len()..].starts_with('"') {
        Some(through(&format!("\"{hashes}"), through("\"", 0)))
    } else if text.starts_with("'\\") && text.is_char_boundary(3) {
        Some(through("'", 3))
    } else if text.starts_with('\'') && text.chars().nth(2) == Some('\'') {
        Some(through("'", 1))
    } else if text.starts_with('"') {
        let mut is_escaped = true;
        let end = text.find(|letter| {
            let ends = letter == '"' && !is_escaped;
            is_escaped = letter == '\\' && !is_escaped;
            ends
        });
        Some(end.map_or(text.len(), |at| at + 1))
    } else {
        None
    }
}
