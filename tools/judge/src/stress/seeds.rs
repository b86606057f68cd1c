//! `just case --seeds`: a case for each seed, from the problem's generator.

use super::trial::Fuzzer;
use super::Random;
use crate::cases::Expected;
use crate::job::Outcome;
use crate::save::{add_files, lock, marked, save, Saved, Source};
use anyhow::{anyhow, ensure, Result};
use std::fs;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use workspace::display::{say, shown};
use workspace::{Member, Workspace};

const SOURCE: Source =
    Source { stem: "seeds", heading: "# Made by `just case --seeds`.", replaces: None };

/// A case that is there already stays as it is.
pub(super) fn generate(
    place: &(Workspace, Member),
    fuzzer: &Fuzzer,
    seeds: RangeInclusive<u64>,
    size: usize,
) -> Result<Outcome> {
    let (problem, folder) = (&fuzzer.problem, place.1.testdata());
    let expected =
        if problem.needs_no_answer() { Expected::ByReferee } else { Expected::Unchecked };
    let (mut added, mut kept) = (0, 0);
    // A class's cases go through `save`, which takes the lock for each.
    let _lock = problem.runner.kind.signature().is_none().then(|| lock(place)).transpose()?;
    for seed in seeds {
        let made = fuzzer.generate(Random::new(seed), size);
        let input = made
            .map_err(|failure| anyhow!("for seed {seed}, the generator {failure}"))?
            .0
            .into_bytes();
        let stem = folder.join(marked(format!("seed-{seed}"), problem, &expected));
        let file = PathBuf::from(format!("{}.in", stem.display()));
        let is_new = if problem.runner.kind.signature().is_some() {
            matches!(save(place, problem, &SOURCE, &input, &expected)?, Saved::In(_))
        } else if let Ok(old) = fs::read(&file) {
            ensure!(
                old == input,
                "{} holds another input; delete it to generate it again",
                shown(&file)
            );
            false
        } else {
            add_files(&stem, &input, None)?;
            true
        };
        *(if is_new { &mut added } else { &mut kept }) += 1;
    }
    say(format_args!("added {added} cases to {}; {kept} were there already", shown(&folder)));
    Ok(Outcome::Passed)
}
