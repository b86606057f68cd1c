//! Timing side by side, and the verdict on each target.

use end_to_end::Scratch;
use std::fmt::{self, Debug, Display};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use workspace::Workspace;

#[derive(Clone, Copy)]
pub enum Target {
    AtMost(f64),
    AtLeast(f64),
    /// A figure that is shown for context.
    None,
}

impl Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::AtMost(bound) => write!(f, " (at most {bound})"),
            Self::AtLeast(bound) => write!(f, " (at least {bound})"),
            Self::None => Ok(()),
        }
    }
}

#[derive(Default)]
pub struct Report {
    pub has_missed: bool,
}

impl Report {
    pub fn figure(&mut self, what: &str, figure: f64, unit: &str, target: Target) {
        let mark = match target {
            Target::AtMost(bound) if figure <= bound => "met",
            Target::AtLeast(bound) if figure >= bound => "met",
            Target::None => "",
            _ => "MISSED",
        };
        self.has_missed |= mark == "MISSED";
        println!("{mark:6} {what}: {figure:.2} {unit}{target}");
    }

    /// How many times as long ours takes.
    pub fn cost(&mut self, what: &str, [ours, theirs]: [Duration; 2], target: Target) {
        let what = format!("{what}, {ours:.2?} against {theirs:.2?}");
        self.figure(&what, ours.div_duration_f64(theirs), "times as long", target);
    }

    /// How many times as fast ours is.
    pub fn speed(&mut self, what: &str, [ours, theirs]: [Duration; 2], target: Target) {
        let what = format!("{what}, {ours:.2?} against {theirs:.2?}");
        self.figure(&what, theirs.div_duration_f64(ours), "times as fast", target);
    }
}

/// Each task's median time. They take turns, after a round to warm up, so drift hits all alike.
pub fn race<const N: usize>(rounds: usize, mut tasks: [&mut dyn FnMut(); N]) -> [Duration; N] {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..=rounds {
        for (task, times) in tasks.iter_mut().zip(&mut times) {
            let start = Instant::now();
            task();
            times.push(start.elapsed());
        }
    }
    times.map(|mut times| *times[1..].select_nth_unstable(rounds / 2).1)
}

/// The median times of two ways to compute one result, which must agree every time.
pub fn race_to_agree<T: PartialEq + Debug>(
    rounds: usize,
    ours: impl Fn() -> T,
    theirs: impl Fn() -> T,
) -> [Duration; 2] {
    let expected = theirs();
    race(rounds, [&mut || assert_eq!(ours(), expected), &mut || assert_eq!(theirs(), expected)])
}

/// Runs a task whose baseline recurses deeply.
pub fn on_a_large_stack<T: Send>(task: impl FnOnce() -> T + Send) -> T {
    let deep = std::thread::Builder::new().stack_size(256 << 20);
    std::thread::scope(|scope| deep.spawn_scoped(scope, task).unwrap().join().unwrap())
}

/// Runs a command that must succeed, with its output thrown away.
#[track_caller]
pub fn run(command: &mut Command) {
    let status = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status();
    assert!(status.is_ok_and(|status| status.success()), "{command:?} failed");
}

/// A scratch workspace with the two problems that the targets are about.
pub fn workspace(name: &str) -> Scratch {
    let (scratch, original) = (Scratch::named(name), Workspace::of_package().unwrap());
    for problem in ["fifteen", "money-game"] {
        end_to_end::mirror(&original.root.join(problem), &scratch.root.join(problem));
        end_to_end::mirror(
            &original.member(problem).testdata(),
            &scratch.root.join("testdata").join(problem),
        );
        scratch.add_member(problem);
    }
    scratch
}

/// The real `just`, in a scratch workspace.
pub fn just(scratch: &Scratch, line: &str) -> Command {
    let mut just = scratch.command("just");
    just.args(line.split(' '));
    just
}
