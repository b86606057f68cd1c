//! Strings as JSON writes them.

use std::fmt::Write;

const NON_BREAKING_SPACE: char = '\u{a0}';
/// The letters that follow a backslash, and what they stand for.
const ESCAPES: [(char, char); 5] =
    [('n', '\n'), ('t', '\t'), ('r', '\r'), ('b', '\u{8}'), ('f', '\u{c}')];

/// A string in quotes. What cannot be seen is spelt by its number.
pub(super) fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        if c == '"' || c == '\\' {
            quoted.extend(['\\', c]);
        } else if let Some((letter, _)) = ESCAPES.iter().find(|escape| escape.1 == c) {
            quoted.extend(['\\', *letter]);
        } else if c.is_control() || c == NON_BREAKING_SPACE {
            let _ = write!(quoted, "\\u{:04x}", u32::from(c));
        } else {
            quoted.push(c);
        }
    }
    quoted + "\""
}

/// The string that stands between two quotes, or else the rest of it from an escape that is not known.
/// A non-breaking space is a browser's doing, and is read as a space.
pub(super) fn unescape(written: &str) -> Result<String, &str> {
    let (mut units, mut rest) = (Vec::new(), written);
    while let Some((plain, escape)) = rest.split_once('\\') {
        units.extend(plain.replace(NON_BREAKING_SPACE, " ").encode_utf16());
        let (unit, length) = escaped_unit(escape).ok_or(&rest[plain.len()..])?;
        units.push(unit);
        rest = &escape[length..];
    }
    units.extend(rest.replace(NON_BREAKING_SPACE, " ").encode_utf16());
    String::from_utf16(&units).map_err(|_| written)
}

/// The UTF-16 unit that the text after a backslash starts with, and how many bytes spell it.
fn escaped_unit(text: &str) -> Option<(u16, usize)> {
    match text.chars().next()? {
        'u' => {
            let digits = text.get(1..5).filter(|digits| !digits.starts_with('+'))?;
            Some((u16::from_str_radix(digits, 16).ok()?, 5))
        }
        itself @ ('"' | '\'' | '\\' | '/') => Some((itself as u16, 1)),
        letter => Some((ESCAPES.iter().find(|escape| escape.0 == letter)?.1 as u16, 1)),
    }
}
