//! Saves an input on which the solution fails: at once, and again when it has been shrunk.

use super::trial::Trial;
use crate::cases::Expected;
use crate::problem::Problem;
use crate::save::{self, free_stem, save, Saved, Source};
use anyhow::Result;
use std::path::{Path, PathBuf};
use workspace::display::shown;
use workspace::{Member, Workspace};

const HEADING: &str = "# Found by `just stress`; the answers are the reference's.";
const UNSHRUNK: &str = "found-unshrunk";

pub(super) struct Counterexample<'a> {
    place: &'a (Workspace, Member),
    problem: &'a Problem,
    /// The file that holds the first input, in case shrinking is interrupted.
    unshrunk: Option<PathBuf>,
}

impl<'a> Counterexample<'a> {
    pub fn new(place: &'a (Workspace, Member), problem: &'a Problem) -> Self {
        Self { place, problem, unshrunk: None }
    }

    /// Saves the first input and gives its file. If that fails, the shrunk one may still be saved.
    pub fn save_unshrunk(&mut self, trial: &Trial) -> Option<&Path> {
        // A class's file is added to, so it must be one that holds nothing else.
        let stem = match self.problem.runner.kind.signature() {
            Some(_) => free_stem(&self.place.1.testdata(), UNSHRUNK),
            None => UNSHRUNK.to_string(),
        };
        if let Ok(Saved::In(file)) = self.save_as(&stem, trial) {
            self.unshrunk = Some(file);
        }
        self.unshrunk.as_deref()
    }

    /// Puts the shrunk input in the place of the first, and says what became of it.
    pub fn save(self, trial: &Trial) -> Result<String> {
        let said = if trial.expected == Expected::Unchecked {
            "not saved, as no reference gave an answer".to_string()
        } else {
            match self.save_as("found", trial)? {
                Saved::In(file) => {
                    let name = &self.problem.name;
                    format!("saved in {}; `just test {name}` fails until it is fixed", shown(&file))
                }
                Saved::Already(case) => {
                    format!("this input is already the case at {}", case.location)
                }
            }
        };
        if let Some(file) = &self.unshrunk {
            save::remove(self.place, file)?;
        }
        Ok(said)
    }

    fn save_as(&self, stem: &str, trial: &Trial) -> Result<Saved> {
        let source = Source { stem, heading: HEADING, replaces: self.unshrunk.as_deref() };
        save(self.place, self.problem, &source, trial.input.as_bytes(), &trial.expected)
    }
}
