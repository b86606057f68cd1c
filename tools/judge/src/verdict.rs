//! What became of one run.

use crate::compare::Difference;
use crate::process::Usage;
use std::fmt::{self, Display};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    Crash,
    /// The program reached a `todo!()`.
    Unsolved,
    /// The program found its input malformed, or outside the constraints.
    Refused,
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong answer",
            Self::TimeLimit => "time limit",
            Self::MemoryLimit => "memory limit",
            Self::OutputLimit => "output limit",
            Self::Crash => "crash",
            Self::Unsolved => "not solved yet",
            Self::Refused => "input refused",
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    /// Until the answer is compared, `Accepted` means only that there is one.
    pub verdict: Verdict,
    /// Why it failed, in a line; may be empty.
    pub cause: String,
    pub usage: Usage,
    pub answer: Vec<u8>,
    pub difference: Option<Difference>,
    /// An excerpt of what it printed on standard output that is not an answer.
    pub stray: String,
    pub stderr: String,
}
