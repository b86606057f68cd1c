//! What became of one run.

use std::fmt::{self, Display};
use std::time::Duration;
use text::compare::Difference;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    #[default]
    Accepted,
    /// It ran within the limits, on an input that has no answer to check against, or not only one.
    Unchecked,
    WrongAnswer,
    TimeLimit,
    /// The solution and the interactor wait for each other.
    IdlenessLimit,
    MemoryLimit,
    OutputLimit,
    Crash,
    /// The solution, its checker or its interactor reached a `todo!()`.
    Unsolved,
    /// The program found its input malformed, or outside the constraints.
    Refused,
    /// The checker or the interactor failed, so nothing is known of the solution.
    JudgeError,
}

impl Verdict {
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::Unchecked)
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "accepted",
            Self::Unchecked => "unchecked",
            Self::WrongAnswer => "wrong answer",
            Self::TimeLimit => "time limit",
            Self::IdlenessLimit => "idleness limit",
            Self::MemoryLimit => "memory limit",
            Self::OutputLimit => "output limit",
            Self::Crash => "crash",
            Self::Unsolved => "not solved yet",
            Self::Refused => "input refused",
            Self::JudgeError => "judge error",
        })
    }
}

/// A verdict, and why in a line or so, which may be empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ruling {
    pub verdict: Verdict,
    pub cause: String,
    pub score: Option<f64>,
}

impl Ruling {
    pub fn new(verdict: Verdict, cause: impl Into<String>) -> Self {
        Self { verdict, cause: cause.into(), score: None }
    }
}

workspace::record! {
    #[derive(Clone, Copy, Debug, Default)]
    pub(crate) struct Usage {
        /// CPU time, plus time spent asleep. Waiting for a core or an interactor does not count.
        pub time: Duration,
        /// From its start to its end, less the time that an interactor took.
        pub clock: Duration,
        pub memory: Option<u64>,
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Run {
    /// Until the answer is validated, `Accepted` means only that there is one.
    pub verdict: Verdict,
    pub cause: String,
    /// What the checker or the interactor gave it, in a scored problem.
    pub score: Option<f64>,
    pub usage: Usage,
    pub answer: Vec<u8>,
    /// Whether the answer is the log of an interactor.
    pub has_log: bool,
    /// What the user should know, whatever the verdict.
    pub warnings: Vec<String>,
    pub difference: Option<Difference>,
    /// The part of the cause that explains a wrong answer by a setting, if one does.
    pub hint: Option<String>,
    /// Excerpts of the expected answer and its own, where they differ and both may be right.
    pub both_answers: Option<[String; 2]>,
    /// An excerpt of what it printed on standard output that is not an answer.
    pub stray: String,
    /// Only the two ends, if it is long.
    pub stderr: String,
    /// The last lines of an interaction, each with its direction.
    pub conversation: String,
    /// The function that the program says it called.
    pub called: Option<String>,
    /// Whether this is a failure of the function that `tests/cases.rs` names, and not of `main.rs`.
    pub is_of_other_function: bool,
}

impl Run {
    pub fn rule(&mut self, ruling: Ruling) {
        (self.verdict, self.cause) = (ruling.verdict, ruling.cause);
        self.score = ruling.score.or(self.score).filter(|_| !self.verdict.is_failure());
    }
}

/// A run of which nothing is known but its ruling.
impl From<Ruling> for Run {
    fn from(Ruling { verdict, cause, score }: Ruling) -> Self {
        Self { verdict, cause, score, ..Self::default() }
    }
}
