//! The scores of a problem's last runs, so that each can be ranked again as the best scores rise.

use anyhow::Result;
use std::path::Path;
use std::time::{Duration, SystemTime};
use workspace::files::{self, MB};
use workspace::json::Record;
use workspace::record;

pub(super) const FILE: &str = ".score-history";
const MAX_FILE_SIZE: u64 = 256 * MB;
/// Runs of other cases stand among them, so more are kept than are shown.
const KEPT_RUNS: usize = 30;
const UNITS: [(u64, &str); 3] = [(86_400, "d"), (3600, "h"), (60, "min")];

record! {
    #[derive(Clone, Debug, PartialEq)]
    pub(super) struct CaseScore {
        pub key: String,
        /// `None` if the case failed.
        pub score: Option<f64>,
    }

    #[derive(Clone, Debug, PartialEq)]
    pub(super) struct ScoredRun {
        /// In seconds since 1970.
        pub time: u64,
        /// In the order of their keys.
        pub attempts: Vec<CaseScore>,
    }
}

pub(super) fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or(Duration::ZERO).as_secs()
}

impl ScoredRun {
    pub fn age(&self) -> String {
        let seconds = now().saturating_sub(self.time);
        let (size, unit) = UNITS.into_iter().find(|unit| seconds >= unit.0).unwrap_or((1, "s"));
        format!("{} {unit} ago", seconds / size)
    }
}

/// The runs, one to a line, the oldest first.
pub(super) fn read(file: &Path) -> Result<Vec<ScoredRun>> {
    files::read_lines(file, MAX_FILE_SIZE, "a run", ScoredRun::from_text)
}

pub(super) fn append(file: &Path, run: ScoredRun) -> Result<()> {
    let runs = [read(file)?, vec![run]].concat();
    let lines = runs[runs.len().saturating_sub(KEPT_RUNS)..].iter().map(|run| run.to_text() + "\n");
    files::write_file(file, String::from_iter(lines).as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(end_to_end::seeded())]

        #[test]
        fn the_last_runs_are_read_back(scores in prop::collection::vec(prop::option::of(-1e300..1e300), 0..35)) {
            let folder = tempfile::tempdir().unwrap();
            let file = folder.path().join(FILE);
            let run = |score| ScoredRun { time: u64::MAX, attempts: vec![CaseScore { key: "k".into(), score }] };
            let runs = Vec::from_iter(scores.into_iter().map(run));
            runs.iter().for_each(|run| append(&file, run.clone()).unwrap());
            prop_assert_eq!(read(&file).unwrap(), &runs[runs.len().saturating_sub(KEPT_RUNS)..]);
        }
    }
}
