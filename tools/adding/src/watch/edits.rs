//! Tells the user's edit of a problem from a formatter's save, or from the making of a new one.

use std::collections::HashMap;
use workspace::files::{fingerprint, rust_sources};
use workspace::{Member, Workspace};

/// A formatter adds and removes these, besides white space.
const OPTIONAL_MARKS: &[u8] = b",;{}()|";

/// A fingerprint of each problem's code, as it was last seen.
#[derive(Default)]
pub struct Edits(HashMap<String, String>);

impl Edits {
    /// Notes the code of each problem that has not been seen before.
    pub fn note_new_problems(&mut self, workspace: &Workspace) {
        for problem in workspace.problems().unwrap_or_default() {
            self.0.entry(problem.name.clone()).or_insert_with(|| code_fingerprint(&problem));
        }
    }

    /// Whether more than the layout of a problem's code has changed since it was last seen.
    pub fn has_changed(&mut self, problem: &Member) -> bool {
        let now = code_fingerprint(problem);
        self.0.insert(problem.name.clone(), now.clone()).is_some_and(|before| before != now)
    }
}

/// The bytes are sorted, as a formatter sorts imports.
fn code_fingerprint(problem: &Member) -> String {
    let mut code = String::from_iter(rust_sources(&problem.folder.join("src"))).into_bytes();
    code.retain(|byte| !byte.is_ascii_whitespace() && !OPTIONAL_MARKS.contains(byte));
    code.sort_unstable();
    fingerprint(&code)
}
