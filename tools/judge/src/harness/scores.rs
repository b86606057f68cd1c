//! One run of a scored problem, beside the best scores and the earlier runs.

use super::best::{self, Best};
use super::history::{self, CaseScore, ScoredRun};
use crate::cases::Case;
use anyhow::Result;
use std::path::{Path, PathBuf};
use workspace::display::paint;
use workspace::files::{self, fingerprint};
use workspace::settings::Objective;

const SHOWN_RUNS: usize = 5;

/// An input's key, which is that of its text with LF line ends. Format version 3 took the text as
/// it was, so the other two are those of the text as it is and with CRLF.
type Keys = [String; 3];

pub(crate) struct Scores {
    folder: PathBuf,
    /// The file whose lock lets one run at a time write scores.
    lock: PathBuf,
    /// The folder in which each case's output is kept.
    pub outputs: PathBuf,
    best: Best,
    earlier: Vec<ScoredRun>,
    cases: Vec<Scored>,
}

struct Scored {
    keys: Keys,
    /// `None` if the case failed.
    score: Option<f64>,
}

impl Scores {
    pub fn load(
        objective: Objective,
        folder: &Path,
        outputs: PathBuf,
        lock: PathBuf,
    ) -> Result<Self> {
        let best = Best::read(&folder.join(best::FILE), objective)?;
        let earlier = history::read(&folder.join(history::FILE))?;
        Ok(Self { folder: folder.into(), lock, outputs, best, earlier, cases: Vec::new() })
    }

    /// Records a case and its score, and words that if it has one. A new best is stored at once, so
    /// that Ctrl-C loses none that has been shown.
    pub fn record(&mut self, case: &Case, score: Option<f64>) -> Result<Option<String>> {
        let text = case.input.bytes().unwrap_or_default();
        let lines = text.split(|&byte| byte == b'\n');
        let lines = Vec::from_iter(lines.map(|line| line.strip_suffix(b"\r").unwrap_or(line)));
        let keys =
            [&lines.join(&b'\n'), &*text, &lines.join(&b"\r\n"[..])].map(|text| self.key(text));
        self.cases.push(Scored { keys: keys.clone(), score });
        let Some(score) = score else { return Ok(None) };
        let (key, before) = (&keys[0], self.best.get(&keys[0]));
        let remark = self.note(&keys, score, &case.name);
        if self.best.get(key) != before {
            let _lock = files::lock(&self.lock)?;
            self.best.store_one(key, &self.folder.join(best::FILE))?;
        }
        Ok(Some(format!("score {remark} ({})", percent(self.best.share(key, score)))))
    }

    /// Records the total, which is compared only with earlier totals of the same cases. Words it, with
    /// the mean share of the best.
    pub fn record_total(&mut self, cases: usize) -> String {
        let (run, is_whole) = (self.run(), self.cases.len() == cases);
        let (total, scored) = (total_of(&run), run.attempts.iter().flat_map(|it| it.score).count());
        let mut text = if scored < cases || !total.is_finite() {
            format!("total {total} from the {scored} with a score")
        } else {
            let keys = [0, 1, 2].map(|form| {
                let mut keys =
                    Vec::from_iter(self.cases.iter().map(|case| case.keys[form].as_str()));
                keys.sort_unstable();
                self.key(keys.concat().as_bytes())
            });
            format!("total {}", self.note(&keys, total, &format!("(total of {cases})")))
        };
        if is_whole && cases > 0 {
            text += &format!("; relative {}", self.relative(&run));
        }
        text
    }

    /// The last runs of the same cases, ranked by the best scores as they are now.
    pub fn history(&self) -> Option<String> {
        let keys = |run: &ScoredRun| Vec::from_iter(run.attempts.iter().map(|it| it.key.clone()));
        let own = keys(&self.run());
        let alike = Vec::from_iter(self.earlier.iter().filter(|run| keys(run) == own));
        let mut text = "earlier runs of these cases, relative to today's best scores:".to_string();
        for run in &alike[alike.len().saturating_sub(SHOWN_RUNS)..] {
            text +=
                &format!("\n{:>14}  {:>7}  total {}", run.age(), self.relative(run), total_of(run));
        }
        (!alike.is_empty()).then_some(text)
    }

    /// Keeps the scores that are the best, and the run if it has any.
    pub fn save(&self) -> Result<()> {
        let _lock = files::lock(&self.lock)?;
        self.best.merge_into(&self.folder.join(best::FILE))?;
        if self.cases.iter().any(|case| case.score.is_some()) {
            history::append(&self.folder.join(history::FILE), self.run())?;
        }
        Ok(())
    }

    fn run(&self) -> ScoredRun {
        let attempt =
            |Scored { keys, score }: &Scored| CaseScore { key: keys[0].clone(), score: *score };
        let mut attempts = Vec::from_iter(self.cases.iter().map(attempt));
        attempts.sort_by(|one, other| one.key.cmp(&other.key));
        ScoredRun { time: history::now(), attempts }
    }

    /// The mean of each case's share of its best. A failure has none.
    fn relative(&self, run: &ScoredRun) -> String {
        let shares = run.attempts.iter().flat_map(|it| Some(self.best.share(&it.key, it.score?)));
        percent(shares.fold(0.0, |sum, share| sum + share) / run.attempts.len() as f64)
    }

    fn key(&self, bytes: &[u8]) -> String {
        fingerprint(&[format!("{:?}", self.best.objective).as_bytes(), bytes].concat())
    }

    fn note(&mut self, [key, earlier_keys @ ..]: &Keys, score: f64, name: &str) -> String {
        for stored in earlier_keys.each_ref().map(|key| self.best.get(key)).into_iter().flatten() {
            self.best.offer(key, stored, name);
        }
        let remark = match self.best.get(key) {
            None => "the first".to_string(),
            Some(best) if best == score => "the same as the best".to_string(),
            Some(best) if self.best.beats(score, best) => {
                paint(true, format!("better than {best}"))
            }
            Some(best) => paint(false, format!("worse than {best}")),
        };
        self.best.offer(key, score, name);
        format!("{score}, {remark}")
    }
}

fn total_of(run: &ScoredRun) -> f64 {
    run.attempts.iter().flat_map(|attempt| attempt.score).fold(0.0, |total, score| total + score)
}

fn percent(share: f64) -> String {
    format!("{:.2}%", 100.0 * share)
}
