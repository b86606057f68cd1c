//! One running program: its time and memory, and what its end means.

use super::{Pause, Workdir};
use crate::verdict::{Ruling, Run, Usage, Verdict};
use anyhow::{Context, Result};
use common_runtime::report;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use text::clip;
use workspace::display::shown;
use workspace::files::{self, MB};
use workspace::platform::{self, scratch_file, Activity, Child};
use workspace::settings::Limits;

/// How often a program is looked at.
pub(crate) const TICK: Duration = Duration::from_millis(5);
/// A child is killed only this far past its memory limit, so that a stack as large as the limit
/// overflows first, and is reported as that.
const MEMORY_SLACK: u64 = 32 * MB;
/// Where sleep cannot be told from waiting for a core, as on macOS, time counts as sleep only once
/// the program has run for so many times its limit.
const BLIND_TIMEOUT_FACTOR: u32 = 5;
/// Where a program cannot be sampled, its memory is asked for this often.
const MEMORY_CHECK_INTERVAL: Duration = Duration::from_millis(50);
/// How much of each end of standard error is kept.
pub(super) const STDERR_END: u64 = 16 << 10;
const COUNTS_ALLOCATIONS: &str = "this judge counts what is allocated, even if it is never touched";
const PANIC_STATUS: i32 = 101;

pub(crate) struct Process {
    child: Child,
    limits: Limits,
    stderr: File,
    report: PathBuf,
    cpu: Duration,
    asleep: Duration,
    peak_memory: Option<u64>,
    start: Instant,
    last_poll: Instant,
    last_memory_check: Instant,
    pause: Option<Pause>,
    was_asleep: bool,
}

impl Process {
    /// Starts a command whose standard input and output the caller has set.
    pub fn start(command: Command, limits: Limits, workdir: &Workdir) -> Result<Self> {
        Self::start_with(command, limits, scratch_file()?, workdir.unused_path())
    }

    /// Starts a command, given a file for its standard error and a path for the runtime's report.
    pub fn start_with(
        mut command: Command,
        limits: Limits,
        stderr: File,
        report: PathBuf,
    ) -> Result<Self> {
        command.stderr(stderr.try_clone()?).env(report::FILE, &report);
        let child = Child::spawn(&mut command, limits)
            .with_context(|| format!("cannot start {}", shown(command.get_program().as_ref())))?;
        let (cpu, asleep, peak_memory, was_asleep) = Default::default();
        let last_poll = Instant::now();
        Ok(Self {
            child,
            limits,
            stderr,
            report,
            cpu,
            asleep,
            peak_memory,
            start: last_poll,
            last_poll,
            last_memory_check: last_poll,
            pause: None,
            was_asleep,
        })
    }

    pub fn with_pause(self, pause: Option<Pause>) -> Self {
        Self { pause, ..self }
    }

    pub fn has_ended_within(&mut self, wait: Duration) -> bool {
        self.child.has_ended_within(wait)
    }

    /// Brings the usage up to date, and gives what the program is doing if the system says.
    /// `is_asleep` tells which activities count as its time, besides the use of a core.
    pub fn poll(&mut self, is_asleep: impl Fn(Activity) -> bool) -> Option<Activity> {
        let sample = self.child.sample();
        let interval = std::mem::replace(&mut self.last_poll, Instant::now()).elapsed();
        let Some(sample) = sample else {
            if self.last_memory_check.elapsed() > MEMORY_CHECK_INTERVAL {
                self.peak_memory = self.peak_memory.max(self.child.memory());
                self.last_memory_check = Instant::now();
            }
            if self.start.elapsed() > self.limits.time * BLIND_TIMEOUT_FACTOR {
                self.asleep = self.start.elapsed();
            }
            return None;
        };
        // On a busy machine looks are far apart. Each stands for half the time to its neighbours.
        let asleep_now = is_asleep(sample.activity);
        self.asleep += interval / 2 * (u32::from(asleep_now) + u32::from(self.was_asleep));
        (self.was_asleep, self.cpu) = (asleep_now, sample.cpu);
        self.peak_memory = self.peak_memory.max(sample.peak_memory);
        Some(sample.activity)
    }

    pub fn is_over_limits(&self) -> bool {
        self.cpu + self.asleep > self.limits.time
            || self.peak_memory > Some(self.limits.memory + MEMORY_SLACK)
    }

    pub fn stderr_size(&self) -> u64 {
        self.stderr.metadata().map_or(0, |file| file.len())
    }

    /// Lets the program run to its end, unless it exceeds a limit. `printed` is its output's size.
    pub fn wait(mut self, output_limit: u64, printed: impl Fn() -> u64) -> Result<Ended> {
        self.run(output_limit, &printed);
        self.finish(output_limit, printed())
    }

    /// Waits until the program ends or exceeds a limit, and leaves alive what it has started.
    pub fn run(&mut self, output_limit: u64, printed: impl Fn() -> u64) {
        while !self.has_ended_within(TICK) {
            self.poll(|activity| activity != Activity::Working);
            if self.is_over_limits() || printed() + self.stderr_size() > output_limit {
                break;
            }
            if let Some(pause) = self.pause.take_if(|pause| self.cpu >= pause.after) {
                self.child.pause(pause.until.saturating_sub(self.start.elapsed()));
                self.last_poll = Instant::now();
            }
        }
    }

    /// Kills the program if it still runs.
    pub fn finish(mut self, output_limit: u64, printed: u64) -> Result<Ended> {
        if self.was_asleep {
            self.asleep += self.last_poll.elapsed() / 2;
        }
        let has_flooded = printed + self.stderr_size() > output_limit;
        let exit = self.child.finish()?;
        let facts = fs::read_to_string(&self.report).unwrap_or_default();
        let _ = fs::remove_file(&self.report);
        Ok(Ended {
            status: exit.status,
            limits: self.limits,
            usage: Usage {
                time: exit.cpu.max(self.cpu) + self.asleep,
                clock: self.start.elapsed(),
                memory: exit.peak_memory.or(self.peak_memory),
            },
            flooded_past: has_flooded.then_some(output_limit),
            stderr: String::from_utf8_lossy(&files::head_and_tail(&mut self.stderr, STDERR_END)?)
                .into(),
            facts,
        })
    }
}

pub(crate) struct Ended {
    pub status: ExitStatus,
    limits: Limits,
    pub usage: Usage,
    /// The output limit, if the program passed it.
    flooded_past: Option<u64>,
    pub stderr: String,
    /// The lines of the runtime's report.
    facts: String,
}

impl Ended {
    pub fn reported(&self, fact: &str) -> bool {
        self.facts.lines().any(|line| line == fact)
    }

    /// The limit that the program passed, if it passed one.
    pub fn passed_limit(&self) -> Option<Ruling> {
        let Self { limits, usage, .. } = self;
        // Rust aborts on these two, and its last words are all that tells them apart.
        let aborted_with = |words| {
            platform::is_abort(self.status)
                && self.stderr.lines().rev().take(3).any(|line| line.contains(words))
        };
        Some(if aborted_with("has overflowed its stack") {
            Ruling::new(Verdict::Crash, "stack overflow")
        } else if let Some(limit) = self.flooded_past {
            let cause =
                format!("it printed over {} MB, standard error included", limit as f64 / MB as f64);
            Ruling::new(Verdict::OutputLimit, cause)
        } else if usage.memory > Some(limits.memory) || aborted_with("memory allocation of") {
            let mut cause = format!("over {} MB, stack included", limits.memory / MB);
            // An allocation that the system refuses was never touched.
            if limits.address_space_margin.is_some() && usage.memory < Some(limits.memory) {
                cause += &format!("; {COUNTS_ALLOCATIONS}");
            }
            Ruling::new(Verdict::MemoryLimit, cause)
        } else if usage.time > limits.time {
            Ruling::new(Verdict::TimeLimit, format!("over {} ms", limits.time.as_millis()))
        } else {
            return None;
        })
    }

    /// A solution's run, as far as its end tells, whatever its answer.
    pub fn into_run(self) -> Run {
        let ruling = self.passed_limit().unwrap_or_else(|| match self.status.code() {
            Some(0) => Ruling::default(),
            _ if self.reported(report::UNSOLVED) => Ruling::new(Verdict::Unsolved, ""),
            _ if self.reported(report::REFUSED) => Ruling::new(Verdict::Refused, ""),
            Some(PANIC_STATUS) => Ruling::new(Verdict::Crash, "it panicked"),
            // The system kills a program whose statics do not fit, before it starts.
            None if self.limits.address_space_margin.is_some() => {
                let cause = format!(
                    "{}; a `static` may be too large, as {COUNTS_ALLOCATIONS}",
                    self.status
                );
                Ruling::new(Verdict::Crash, cause)
            }
            _ => Ruling::new(Verdict::Crash, self.status.to_string()),
        });
        let fact = |start| self.facts.lines().find_map(|line| line.strip_prefix(start));
        let called = fact(report::CALLS).map(String::from);
        let warnings = Vec::from_iter(fact(report::UNREAD).map(unread_warning));
        let Ruling { verdict, cause, .. } = ruling;
        Run {
            verdict,
            cause,
            usage: self.usage,
            stderr: self.stderr,
            called,
            warnings,
            ..Run::default()
        }
    }
}

pub(super) fn unread_warning(word: &str) -> String {
    format!(
        "the solution did not read its input from `{}` on; check that it follows the input format",
        clip(word, 40)
    )
}
