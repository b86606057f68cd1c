//! A topic keeps the earlier path of an item that has moved, as a hidden re-export. That is no reason to
//! parse the item's new topic, unless some code has the item's name.

use super::words;

/// Only a re-export with this comment counts, as a trait may be used without its name.
const MARK: &str = "// An earlier path.\n#[doc(hidden)]\n";
const START: &str = "pub use crate::";

/// One such re-export.
pub struct EarlierPath {
    statement: String,
    pub topic: String,
    pub names: Vec<String>,
}

/// Those in a module's source that name their items, and so have no glob.
pub fn in_source(source: &str) -> Vec<EarlierPath> {
    let source = source.replace("\r\n", "\n");
    let marked = source.split(MARK).skip(1).filter_map(|rest| rest.split_inclusive(';').next());
    let parse = |statement: &str| {
        let (topic, names) = statement.strip_prefix(START)?.split_once("::")?;
        let is_plain = topic.chars().all(words::is_in_a_word) && !names.contains('*');
        let names = words::in_code(names).into_iter();
        let names = names.map(String::from).collect();
        is_plain.then(|| EarlierPath { statement: statement.into(), topic: topic.into(), names })
    };
    marked.filter_map(parse).collect()
}

pub fn without(text: String, paths: &[EarlierPath]) -> String {
    paths.iter().fold(text, |text, path| text.replace(&path.statement, ""))
}
