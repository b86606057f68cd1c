//! The best score so far on each input.
//!
//! They are kept in the problem's folder, a line for each: the score, a key and a name. The key is a
//! fingerprint of the input, so a case may be renamed, and one that is changed starts afresh.

use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::Path;
use workspace::display::shown;
use workspace::files::{self, MB};
use workspace::settings::Objective;

pub(super) const FILE: &str = "best-scores.txt";
const MAX_FILE_SIZE: u64 = 64 * MB;

#[derive(Clone, PartialEq)]
pub(super) struct Best {
    pub objective: Objective,
    /// Each score with its name, by key.
    entries: BTreeMap<String, (f64, String)>,
    /// Whether this run has written the file, which can then take more lines at its end.
    is_appending: bool,
}

impl Best {
    /// A key may stand twice, as after a merge.
    pub fn read(file: &Path, objective: Objective) -> Result<Self> {
        let entry = |line: &str| {
            let mut words = line.split_whitespace();
            let score = words.next()?.parse().ok().filter(|score: &f64| score.is_finite())?;
            Some((score, words.next()?.to_string(), Vec::from_iter(words).join(" ")))
        };
        let mut best = Self { objective, entries: BTreeMap::new(), is_appending: false };
        for (score, key, name) in
            files::read_lines(file, MAX_FILE_SIZE, "a score and a key", entry)?
        {
            best.offer(&key, score, &name);
        }
        Ok(best)
    }

    pub fn get(&self, key: &str) -> Option<f64> {
        self.entries.get(key).map(|entry| entry.0)
    }

    pub fn beats(&self, score: f64, other: f64) -> bool {
        match self.objective {
            Objective::Highest => score > other,
            Objective::Lowest => score < other,
        }
    }

    /// Keeps a score if it is the best of its key.
    pub fn offer(&mut self, key: &str, score: f64, name: &str) {
        if self.get(key).is_none_or(|old| self.beats(score, old)) {
            self.entries.insert(key.into(), (score, name.replace(char::is_control, " ")));
        }
    }

    /// A score as a share of its key's best, from 0 to 1. Unless both are positive, one that is not
    /// the best gets nothing.
    pub fn share(&self, key: &str, score: f64) -> f64 {
        match self.get(key).filter(|&best| self.beats(best, score)) {
            None => 1.0,
            Some(best) if score.min(best) > 0.0 => score.min(best) / score.max(best),
            Some(_) => 0.0,
        }
    }

    /// Stores one key's score. To write the whole file for each of thousands would take too long.
    pub fn store_one(&mut self, key: &str, file: &Path) -> Result<()> {
        if !self.is_appending {
            self.is_appending = true;
            return self.merge_into(file);
        }
        let end = File::options().append(true).create(true).open(file);
        let written = end.and_then(|mut end| end.write_all(self.line(key).as_bytes()));
        written.with_context(|| format!("cannot write {}", shown(file)))
    }

    /// The file is read again, as another run may have changed it. It is written only if it gains, or
    /// has had lines appended.
    pub fn merge_into(&self, file: &Path) -> Result<()> {
        let stored = Self::read(file, self.objective)?;
        let mut merged = stored.clone();
        self.entries.iter().for_each(|(key, (score, name))| merged.offer(key, *score, name));
        if merged == stored && !self.is_appending {
            return Ok(());
        }
        let lines = merged.entries.keys().map(|key| merged.line(key));
        files::write_file(file, String::from_iter(lines).as_bytes())
    }

    fn line(&self, key: &str) -> String {
        let (score, name) = &self.entries[key];
        format!("{score} {key} {name}\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(end_to_end::seeded())]

        #[test]
        fn the_better_of_a_keys_scores_is_read_back_whatever_its_name(
            (score, other) in (-1e300..1e300, -1e300..1e300),
            name in "(?s).{0,9}",
        ) {
            let folder = tempfile::tempdir().unwrap();
            let file = folder.path().join(FILE);
            let mut best = Best::read(&file, Objective::Lowest).unwrap();
            best.offer("key", score, &name);
            best.merge_into(&file).unwrap();
            let merged = format!("{}{other} key\r\n", std::fs::read_to_string(&file).unwrap());
            std::fs::write(&file, merged).unwrap();
            let best = Best::read(&file, Objective::Lowest).unwrap();
            prop_assert_eq!((best.entries.len(), best.get("key")), (1, Some(f64::min(score, other))));
        }
    }
}
