//! The frames of a crash, for `RUST_BACKTRACE=1`.
//!
//! The fast build has no line numbers and has inlined most frames, and printing them would spoil
//! the timing. So a case that crashes is run again, on the build that `just debug` uses.

use crate::cases::Case;
use crate::problem::Problem;

const MAX_FRAMES: usize = 20;

/// The frames in the user's own code, innermost first.
pub(super) fn frames(problem: &Problem, case: &Case) -> Option<String> {
    let mut program = problem.solution.clone();
    program.variables.push(("RUST_BACKTRACE", "1".into()));
    let limits = problem.limits.for_helpers();
    let run = problem.attempt(&program, &case.input, &case.expected, limits).ok()?;
    let trace = run.stderr.split_once("stack backtrace:")?.1.replace('\\', "/");
    let lines: Vec<_> = trace.lines().map(str::trim).collect();
    let frames = lines.windows(2).filter_map(|pair| {
        let (function, place) = (pair[0].split_once(": ")?.1, pair[1].strip_prefix("at ")?);
        let is_foreign =
            ["/rustc/", "/rustlib/", "common/runtime/"].iter().any(|part| place.contains(part));
        (!is_foreign).then(|| format!("{function} at {place}"))
    });
    Some(frames.take(MAX_FRAMES).collect::<Vec<_>>().join("\n"))
}
