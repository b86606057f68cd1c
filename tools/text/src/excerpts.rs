//! Places in a text, and parts of it that are short enough to show.

/// The line, counted from 1, that holds byte `offset`.
pub fn line_of(text: impl AsRef<[u8]>, offset: usize) -> usize {
    line_ends_before(text.as_ref(), offset) + 1
}

fn line_ends_before(text: &[u8], offset: usize) -> usize {
    text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

/// At most `width` characters, with control characters and those that cannot be seen spelt out.
pub fn clip(text: &str, width: usize) -> String {
    let mut clipped = String::new();
    for (count, c) in text.chars().enumerate() {
        match c {
            _ if count == width => return clipped + "…",
            _ if c.is_control() && c != '\t' => clipped.extend(c.escape_default()),
            _ if !c.is_ascii() && c.escape_debug().len() > 1 => clipped.extend(c.escape_unicode()),
            _ => clipped.push(c),
        }
    }
    clipped
}

/// The first and last lines of a text, each clipped.
pub fn excerpt(text: &str) -> String {
    const EACH_END: usize = 10;
    let lines: Vec<_> = text.trim_matches('\n').lines().collect();
    let clipped = |lines: &[&str]| lines.iter().map(|line| clip(line, 200)).collect::<Vec<_>>();
    if lines.len() <= 2 * EACH_END + 1 {
        return clipped(&lines).join("\n");
    }
    let (head, tail) = (&lines[..EACH_END], &lines[lines.len() - EACH_END..]);
    [clipped(head), vec!["…".to_string()], clipped(tail)].concat().join("\n")
}
