//! What a letter means: that problem of the current contest, and never one outside it.

use crate::display::USER_FOLDER;
use crate::Member;
use std::path::PathBuf;

/// `c`, or `c2` for the second part of it.
pub(super) fn is_letter(text: &str) -> bool {
    matches!(text.as_bytes(), [b'a'..=b'z'] | [b'a'..=b'z', b'0'..=b'9'])
}

/// The problems that a letter may stand for, or `None` if there is no contest.
pub(super) fn lettered(problems: &[Member], letter: &str) -> Option<Vec<Member>> {
    let entries: Vec<_> = problems.iter().filter_map(Entry::of).collect();
    // Where the user stands in a contest's folder, that is the contest. Otherwise it is the newest.
    let stands_in =
        |entry: &&Entry| entry.problem.name.contains('/') && USER_FOLDER.starts_with(&entry.folder);
    let current = entries.iter().rfind(stands_in).or(entries.last())?;
    let having = |fits: &dyn Fn(&Entry) -> bool| -> Vec<Member> {
        let own = entries.iter().filter(|it| it.contest == current.contest);
        let own = own.filter(|it| it.folder == current.folder);
        own.filter(|entry| fits(entry)).map(|entry| entry.problem.clone()).collect()
    };
    let exact = having(&|entry| entry.letter.as_deref() == Some(letter));
    if !exact.is_empty() {
        return Some(exact);
    }
    Some(having(&|entry| {
        entry.letter.as_deref().unwrap_or(entry.problem.short_name()).starts_with(letter)
    }))
}

/// A problem that came from a contest, or whose name gives it a letter.
struct Entry<'a> {
    problem: &'a Member,
    letter: Option<String>,
    contest: String,
    folder: PathBuf,
}

impl<'a> Entry<'a> {
    fn of(problem: &'a Member) -> Option<Self> {
        let origin = problem.manifest().ok().and_then(|manifest| manifest.origin());
        let title = origin.as_ref().map_or(problem.short_name(), |origin| &origin.title);
        // "A. Sum" and "A - Sum" have a letter, and "A Different Problem" has none.
        let start = title.split(['.', '-', ':', ')']).next()?.trim().to_lowercase();
        let letter = is_letter(&start).then_some(start);
        (letter.is_some() || origin.is_some()).then(|| Self {
            problem,
            letter,
            contest: origin.map(|origin| origin.contest).unwrap_or_default(),
            folder: problem.folder.with_file_name(""),
        })
    }
}
