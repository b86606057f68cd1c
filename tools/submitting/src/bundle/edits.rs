//! Changes to source text by byte range, which leave all other text as its author wrote it.

use std::ops::Range;

pub struct Edits<'a> {
    pub text: &'a str,
    changes: Vec<(Range<usize>, String)>,
}

impl<'a> Edits<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, changes: Vec::new() }
    }

    pub fn replace(&mut self, range: Range<usize>, with: impl Into<String>) {
        self.changes.push((range, with.into()));
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// Deletes a range, and its lines too if nothing else is on them.
    pub fn delete(&mut self, range: Range<usize>) {
        let before = self.text[..range.start].trim_end_matches([' ', '\t']);
        let after = self.text[range.end..].trim_start_matches([' ', '\t']);
        let end = self.text.len() - after.len();
        match after.strip_prefix('\n') {
            Some(_) if before.is_empty() || before.ends_with('\n') => {
                self.replace(before.len()..end + 1, "")
            }
            _ => self.replace(range.start..end, ""),
        }
    }

    /// The changed text. A change that lies within another is dropped.
    pub fn apply(mut self) -> String {
        self.changes.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
        let (mut result, mut done) = (String::new(), 0);
        for (range, with) in self.changes {
            if range.start >= done || range.end > done {
                result += &self.text[done..range.start.max(done)];
                result += &with;
                done = range.end;
            }
        }
        result + &self.text[done..]
    }
}
