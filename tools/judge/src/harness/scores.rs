//! A scored problem's scores, beside the best so far.
//!
//! The best are kept in the problem's folder, a line for each: the score, a key and a name. The key is
//! a fingerprint of the input, so a case may be renamed, and one that is changed starts afresh.

use crate::cases::Case;
use anyhow::{Context, Result};
use plumbing::display::{paint, shown};
use plumbing::files::{self, fingerprint, MB};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use workspace::settings::Aim;

const FILE: &str = "best-scores.txt";
const LARGEST_FILE: u64 = 64 * MB;

/// Each score with its name, by key.
type Table = BTreeMap<String, (f64, String)>;

pub(crate) struct Scores {
    aim: Aim,
    file: PathBuf,
    best: Table,
    now: Table,
    /// A key and a score for each case so far.
    cases: Vec<(String, f64)>,
}

impl Scores {
    pub fn load(aim: Aim, folder: &Path) -> Result<Self> {
        let file = folder.join(FILE);
        Ok(Self { aim, best: read(&file)?, file, now: Table::new(), cases: Vec::new() })
    }

    /// Notes a case's score, and words it.
    pub fn add(&mut self, case: &Case, score: f64) -> String {
        let key = self.key(&case.input.bytes().unwrap_or_default());
        self.cases.push((key.clone(), score));
        format!("score {}", self.note(key, score, &case.name))
    }

    /// Words the total. It is compared only with earlier totals of the same cases.
    pub fn total(&mut self, cases: usize) -> String {
        self.cases.sort_by(|one, other| one.0.cmp(&other.0));
        let total = self.cases.iter().fold(0.0, |total, case| total + case.1);
        if self.cases.len() < cases || !total.is_finite() {
            return format!("total {total} from the {} with a score", self.cases.len());
        }
        let key =
            self.key(String::from_iter(self.cases.iter().map(|case| case.0.as_str())).as_bytes());
        format!("total {}", self.note(key, total, &format!("(total of {cases})")))
    }

    fn key(&self, bytes: &[u8]) -> String {
        fingerprint(&[format!("{:?}", self.aim).as_bytes(), bytes].concat())
    }

    fn note(&mut self, key: String, score: f64, name: &str) -> String {
        let remark = match self.best.get(&key) {
            None => "the first".to_string(),
            Some(&(best, _)) if best == score => "the same as the best".to_string(),
            Some(&(best, _)) if self.beats(score, best) => {
                paint(true, format!("better than {best}"))
            }
            Some(&(best, _)) => paint(false, format!("worse than {best}")),
        };
        self.now.insert(key, (score, name.escape_debug().to_string()));
        format!("{score}, {remark}")
    }

    fn beats(&self, score: f64, best: f64) -> bool {
        match self.aim {
            Aim::Highest => score > best,
            Aim::Lowest => score < best,
        }
    }

    /// Keeps the scores that are the best. The file is read again, as another run may have changed it.
    pub fn save(&self, lock: &Path) -> Result<()> {
        let _lock = files::lock(lock)?;
        let mut best = read(&self.file)?;
        for (key, entry) in &self.now {
            if best.get(key).is_none_or(|old| self.beats(entry.0, old.0)) {
                best.insert(key.clone(), entry.clone());
            }
        }
        let lines = best.iter().map(|(key, (score, name))| format!("{score} {key} {name}\n"));
        files::write_file(&self.file, String::from_iter(lines).as_bytes())
    }
}

fn read(file: &Path) -> Result<Table> {
    let text = if file.exists() { files::read_text(file, LARGEST_FILE)? } else { String::new() };
    let entry = |line: &str| {
        let mut words = line.split_whitespace();
        let score = words.next()?.parse().ok().filter(|score: &f64| score.is_finite())?;
        Some((words.next()?.to_string(), (score, Vec::from_iter(words).join(" "))))
    };
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let fault = |number: usize| {
        format!("{}:{number}: this is not a score and a key; delete the line", shown(file))
    };
    lines.map(|(line, number)| entry(line).with_context(|| fault(number))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(scratch::seeded())]

        #[test]
        fn a_best_score_is_read_back_whatever_its_name(score in -1e300..1e300, name in "(?s).{0,9}") {
            let folder = tempfile::tempdir().unwrap();
            let mut scores = Scores::load(Aim::Lowest, folder.path()).unwrap();
            scores.note("key".into(), score, &name);
            scores.save(&folder.path().join("lock")).unwrap();
            let best = read(&scores.file).unwrap();
            prop_assert_eq!((best.len(), best["key"].0), (1, score));
        }
    }
}
