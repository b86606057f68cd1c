//! What a problem's `src/main.rs` says, as far as its words tell.

use crate::Member;
use std::fs;

pub struct MainFile {
    /// Each path of several names, such as `fifteen::Fifteen::outcome`.
    paths: Vec<Vec<String>>,
    /// Whether it has a function or a module besides `main`.
    pub defines_more: bool,
}

impl MainFile {
    /// A file that is missing says nothing.
    pub fn of(problem: &Member) -> Self {
        let text = fs::read_to_string(problem.folder.join("src/main.rs")).unwrap_or_default();
        let words = || text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
        let count = |keyword| words().filter(|&word| word == keyword).count();
        let paths = words().filter(|word| word.contains("::"));
        Self {
            paths: paths.map(|path| path.split("::").map(String::from).collect()).collect(),
            defines_more: count("fn") != 1 || count("mod") > 0,
        }
    }

    /// Whether it names something that belongs to this class.
    pub fn has_class(&self, class: &str) -> bool {
        self.paths.iter().any(|path| path[1..path.len() - 1].iter().any(|name| name == class))
    }

    /// The last name of each path.
    pub fn functions(&self) -> impl Iterator<Item = &String> {
        self.paths.iter().filter_map(|path| path.last())
    }
}
