//! Checks of a statement's constraints.

use std::fmt::{self, Debug, Display};

/// A broken constraint and the value that broke it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    /// What the statement promises.
    pub rule: String,
    /// What the input has instead.
    pub found: String,
}

impl Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, found {}", self.rule, self.found)
    }
}

impl std::error::Error for Violation {}

/// `Ok` if the constraint holds.
///
/// ```
/// let n = 51;
/// let broken = common::require(n <= 50, "n must be at most 50", n).unwrap_err();
/// assert_eq!(broken.to_string(), "n must be at most 50, found 51");
/// ```
pub fn require(holds: bool, rule: impl Display, found: impl Debug) -> Result<(), Violation> {
    if holds {
        return Ok(());
    }
    Err(Violation { rule: rule.to_string(), found: format!("{found:?}") })
}
