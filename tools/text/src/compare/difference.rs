//! Two answers around the place where they differ, cut short enough to show.

use crate::clip;

/// How many characters of a line are shown, and how many lines on each side of the difference.
const WIDTH: usize = 100;
const CONTEXT: usize = 2;
const LONGEST_CHARACTER: usize = 4;
/// The line that stands for those which are not shown.
pub(super) const CUT: &str = "…";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub note: String,
    pub expected: String,
    pub actual: String,
}

impl Difference {
    /// Two texts around the first byte at which they differ.
    pub fn of_texts(note: String, expected: &str, actual: &str) -> Self {
        let at =
            expected.bytes().zip(actual.bytes()).take_while(|(one, other)| one == other).count();
        Self {
            note,
            expected: around(expected.as_bytes(), at),
            actual: around(actual.as_bytes(), at),
        }
    }
}

/// Where the UTF-8 character that holds byte `at` starts.
pub(super) fn character_start(text: &[u8], at: usize) -> usize {
    let continues = |at: &usize| text.get(*at).is_some_and(|byte| byte & 0xC0 == 0x80);
    (0..=at).rev().take(LONGEST_CHARACTER).find(|at| !continues(at)).unwrap_or(at)
}

/// The line that holds byte `at`, cut to show that byte, and the lines beside it.
pub(super) fn around(text: &[u8], at: usize) -> String {
    let is_break = |byte: &u8| *byte == b'\n';
    let start = text[..at].iter().rposition(is_break).map_or(0, |index| index + 1);
    let show = |line: &[u8]| {
        let enough = &line[..line.len().min(LONGEST_CHARACTER * (WIDTH + 1))];
        clip(String::from_utf8_lossy(enough).trim_ascii_end(), WIDTH)
    };
    let mut before = text[..start].rsplit(is_break).skip(1);
    let mut lines: Vec<_> = before.by_ref().take(CONTEXT).map(show).collect();
    lines.extend(before.next().map(|_| CUT.to_string()));
    lines.reverse();
    let cut =
        if at - start < WIDTH * 3 / 4 { start } else { character_start(text, at - WIDTH / 4) };
    let mut after = text[cut..].split(is_break);
    let own = after.next().map(show);
    lines.extend(own.map(|line| if cut > start { format!("…{line}") } else { line }));
    lines.extend(after.by_ref().take(CONTEXT).map(show));
    lines.extend(after.find(|line| !line.trim_ascii().is_empty()).map(|_| CUT.to_string()));
    lines.join("\n").trim_end().to_string()
}
