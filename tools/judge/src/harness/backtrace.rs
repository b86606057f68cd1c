//! The frames of a crash, for `RUST_BACKTRACE=1`.
//!
//! The fast build has no line numbers and has inlined most frames, and printing them would spoil
//! the timing. So a case that crashes is run again, on the build that `just debug` uses.

use crate::build::{Build, Goal, Programs};
use crate::cases::Case;
use crate::problem::Problem;
use crate::running::Program;
use crate::workspace::{Member, Workspace};
use std::env;

const VARIABLE: &str = "RUST_BACKTRACE";
const MOST_FRAMES: usize = 20;

pub(crate) struct Tracer<'a> {
    place: &'a (Workspace, Member),
    /// Built at the first crash.
    built: Option<(Build, Programs)>,
}

impl<'a> Tracer<'a> {
    pub fn if_wanted(place: &'a (Workspace, Member)) -> Option<Self> {
        let is_wanted = env::var_os(VARIABLE).is_some_and(|value| value != "0");
        is_wanted.then_some(Self { place, built: None })
    }

    /// The frames in the user's own code, innermost first.
    pub fn frames(&mut self, problem: &Problem, case: &Case) -> Option<String> {
        if self.built.is_none() {
            let (workspace, member) = self.place;
            let build =
                Build::run(workspace, std::slice::from_ref(member), Goal::Debuggable).ok()?;
            let programs = build.programs(member).ok()?;
            self.built = Some((build, programs));
        }
        let mut program = Program::at(&self.built.as_ref()?.1.solution);
        program.variables.push((VARIABLE, "1".into()));
        let run = problem
            .attempt(&program, &case.input, &case.expected, problem.limits.for_helpers())
            .ok()?;

        let lines: Vec<_> =
            run.stderr.split_once("stack backtrace:")?.1.lines().map(str::trim).collect();
        let frames = lines.windows(2).filter_map(|pair| {
            let (function, place) = (pair[0].split_once(": ")?.1, pair[1].strip_prefix("at ")?);
            let is_foreign =
                ["/rustc/", "/rustlib/", "common/runtime/"].iter().any(|part| place.contains(part));
            (!is_foreign).then(|| format!("{function} at {place}"))
        });
        Some(frames.take(MOST_FRAMES).collect::<Vec<_>>().join("\n"))
    }
}
