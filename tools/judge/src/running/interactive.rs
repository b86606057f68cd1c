//! A run against an interactor. Verdicts come in Kattis's order: the interactor's fault, or its
//! refusal before the solution ended; a limit; a crash; and last the interactor's verdict.

use super::conversation::{Conversation, Side};
use super::process::TICK;
use super::{clock, Ended, Process, Program, Referee, Runner, MAX_OUTPUT};
use crate::cases::Data;
use crate::verdict::{Ruling, Run, Verdict};
use anyhow::Result;
use std::time::{Duration, Instant};
use workspace::platform::{Activity, OneCore};
use workspace::settings::Limits;

/// How long both sides must be seen waiting on their pipes, with nothing said, to be called idle.
const IDLE_ON_PIPES: Duration = Duration::from_millis(200);
/// An interactor that is this many times over its limit on a busy machine hangs, too.
const BUSY_FACTOR: u32 = 4;

/// A side, running or ended.
enum Party {
    Running(Process),
    Ended(Ended),
}

/// Why the judge ends a conversation that has not ended by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    SolutionOverLimit,
    Idle,
    InteractorHangs,
    InteractorFloods,
}

impl Runner {
    /// The run's answer is the interactor's log, which a checker may then read.
    pub fn interact(
        &self,
        program: &Program,
        interactor: &Referee,
        (input, answer): (&Data, Option<&Data>),
        limits: Limits,
        output_limit: u64,
    ) -> Result<Run> {
        let _core = OneCore::take();
        let call = interactor.write_files(&self.workdir, input, answer)?;
        let (conversation, ours, theirs) = Conversation::open()?;
        let mut command = interactor.command(&self.workdir, &call);
        command.stdin(theirs.0).stdout(theirs.1);
        let other = match Process::start(command, limits.for_helpers(), &self.workdir) {
            Ok(process) => process,
            Err(error) => return Ok(interactor.fault(&format!("{error:#}")).into()),
        };
        let (folder, _guard) = self.run_folder()?;
        let mut command = program.command(&folder);
        command.stdin(ours.0).stdout(ours.1);
        let solution = Process::start(command, limits, &self.workdir)?;

        let mut interaction = Interaction {
            solution: Party::Running(solution),
            interactor: Party::Running(other),
            watchdog: Watchdog::new(limits, output_limit),
        };
        let stop = loop {
            interaction = interaction.wait_a_tick(&conversation)?;
            match (&interaction.solution, &interaction.interactor) {
                (Party::Ended(_), Party::Ended(_)) => break None,
                (_, Party::Ended(ended))
                    if interactor.ruling(ended, &call).verdict.is_failure() =>
                {
                    conversation.transcript().first_to_end.get_or_insert(Side::Interactor);
                    break None;
                }
                _ => {}
            }
            if let Some(stop) = interaction.reason_to_stop(&conversation) {
                break Some(stop);
            }
        };

        let refused_first = conversation.transcript().first_to_end == Some(Side::Interactor);
        let interactor_has_ended = matches!(interaction.interactor, Party::Ended(_));
        let solution_has_ended = matches!(interaction.solution, Party::Ended(_));
        let printed = conversation.transcript().written_by(Side::Solution);
        let other = interaction.interactor.finish(MAX_OUTPUT, 0)?;
        let ruling = interactor.ruling(&other, &call);
        let mut run = interaction.solution.finish(output_limit, printed)?.into_run();
        let log = call.log();
        (run.conversation, run.has_log) = (conversation.close(), log.is_some());
        (run.answer, run.score) = (log.unwrap_or_default(), ruling.score);
        run.usage.clock = run.usage.clock.saturating_sub(other.usage.time);

        let has_its_say = match ruling.verdict {
            _ if !interactor_has_ended => false,
            Verdict::WrongAnswer => {
                refused_first || !solution_has_ended || !run.verdict.is_failure()
            }
            verdict => verdict.is_failure(),
        };
        match stop {
            _ if has_its_say => run.rule(ruling),
            Some(Stop::InteractorHangs) => run.rule(interactor.fault("it hangs")),
            Some(Stop::InteractorFloods) => run.rule(interactor.fault("it never stops printing")),
            Some(Stop::Idle) => {
                let cause = "the solution and the interactor wait for each other";
                run.rule(Ruling::new(Verdict::IdlenessLimit, cause));
            }
            Some(Stop::SolutionOverLimit) | None => {}
        }
        if clock::is_in_doubt(&run, limits) {
            clock::settle(&mut run, None, limits);
        }
        Ok(run)
    }
}

impl Party {
    /// Reaps a process that has ended, which kills whatever else holds its pipes.
    fn after(
        mut self,
        wait: Duration,
        output_limit: u64,
        printed: impl Fn() -> u64,
    ) -> Result<Self> {
        let has_ended = match &mut self {
            Self::Running(process) => process.has_ended_within(wait),
            Self::Ended(_) => false,
        };
        Ok(if has_ended { Self::Ended(self.finish(output_limit, printed())?) } else { self })
    }

    fn finish(self, output_limit: u64, printed: u64) -> Result<Ended> {
        match self {
            Self::Running(process) => process.finish(output_limit, printed),
            Self::Ended(ended) => Ok(ended),
        }
    }
}

struct Interaction {
    solution: Party,
    interactor: Party,
    watchdog: Watchdog,
}

/// What is needed to tell when to stop.
struct Watchdog {
    limits: Limits,
    output_limit: u64,
    traffic: u64,
    /// When either side was last seen to work, sleep or speak.
    last_activity: Instant,
    /// When either side last spoke, or the solution was last seen to work or sleep.
    last_progress: Instant,
    /// When the interactor was first seen to speak after the solution had ended.
    first_unheard: Option<Instant>,
}

impl Watchdog {
    fn new(limits: Limits, output_limit: u64) -> Self {
        let now = Instant::now();
        Self {
            limits,
            output_limit,
            traffic: 0,
            last_activity: now,
            last_progress: now,
            first_unheard: None,
        }
    }
}

impl Interaction {
    fn wait_a_tick(self, conversation: &Conversation) -> Result<Self> {
        let rest = if matches!(self.solution, Party::Running(_)) { Duration::ZERO } else { TICK };
        let printed = || conversation.transcript().written_by(Side::Solution);
        let solution = self.solution.after(TICK, self.watchdog.output_limit, printed)?;
        let interactor = self.interactor.after(rest, MAX_OUTPUT, || 0)?;
        Ok(Self { solution, interactor, ..self })
    }

    fn reason_to_stop(&mut self, conversation: &Conversation) -> Option<Stop> {
        let (watchdog, now) = (&mut self.watchdog, Instant::now());
        let (traffic, printed) = {
            let transcript = conversation.transcript();
            (transcript.traffic(), transcript.written_by(Side::Solution))
        };
        let is_alone = matches!(self.interactor, Party::Ended(_));
        let mut ours = None;
        if let Party::Running(solution) = &mut self.solution {
            ours = solution.poll(|activity| {
                activity == Activity::Sleeping || is_alone && activity != Activity::Working
            });
            if solution.is_over_limits() || printed + solution.stderr_size() > watchdog.output_limit
            {
                return Some(Stop::SolutionOverLimit);
            }
        }
        let Party::Running(interactor) = &mut self.interactor else { return None };
        let theirs = interactor.poll(|activity| activity == Activity::Sleeping);

        let is_active = |activity: Option<Activity>| {
            activity.is_some_and(|activity| activity < Activity::OnPipe)
        };
        let has_spoken = std::mem::replace(&mut watchdog.traffic, traffic) != traffic;
        if has_spoken || is_active(ours) {
            watchdog.last_progress = now;
        }
        if has_spoken || is_active(ours) || is_active(theirs) {
            watchdog.last_activity = now;
        }
        let solution_has_ended = matches!(self.solution, Party::Ended(_));
        let speaks_to_nobody = has_spoken && solution_has_ended;
        if traffic - printed > watchdog.output_limit.max(MAX_OUTPUT)
            || speaks_to_nobody
                && now - *watchdog.first_unheard.get_or_insert(now) > watchdog.limits.time
        {
            return Some(Stop::InteractorFloods);
        }
        let timeout = watchdog.limits.for_helpers().time;
        let is_stuck = now - watchdog.last_progress > timeout * BUSY_FACTOR;
        // A side that waits on something other than its pipe may yet wake, so it is given longer.
        let on_pipes = [ours, theirs] == [Some(Activity::OnPipe); 2];
        let is_idle = now - watchdog.last_activity > if on_pipes { IDLE_ON_PIPES } else { timeout };
        if interactor.is_over_limits() || is_stuck || is_idle && solution_has_ended {
            return Some(Stop::InteractorHangs);
        }
        is_idle.then_some(Stop::Idle)
    }
}
