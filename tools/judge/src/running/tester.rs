//! A run under a heuristic contest's `tester`, which reads the case, starts the solution itself and
//! copies its output. The solution's own failure comes before the tester's verdict.

use super::referee::CallFiles;
use super::{clock, watcher, Process, Program, Referee, Runner};
use crate::cases::Data;
use crate::functions::Role;
use crate::verdict::{Ruling, Run, Usage, Verdict};
use anyhow::Result;
use std::time::Duration;
use workspace::files;
use workspace::platform::scratch_file;
use workspace::settings::Limits;

impl Runner {
    /// The run's answer is what the tester printed, which is the file that a visualiser takes.
    pub fn run_under(
        &self,
        tester: &Referee,
        program: &Program,
        input: &Data,
        limits: Limits,
        output_limit: u64,
    ) -> Result<Run> {
        let (call, (folder, _guard)) = (CallFiles::empty(&self.workdir)?, self.run_folder()?);
        let watcher = Program::in_role(Role::Watcher, &self.files)?;
        let request = watcher::request(program, &folder, (limits, output_limit), call.folder());
        let (mut command, mut stdout) = (tester.command(&self.workdir, &call), scratch_file()?);
        command.arg(watcher.path).envs(watcher.variables).envs([request]);
        command.stdin(input.open()?).stdout(stdout.try_clone()?);
        let mut process = match Process::start(command, limits.for_helpers(), &self.workdir) {
            Ok(process) => process,
            Err(error) => return Ok(tester.fault(&format!("{error:#}")).into()),
        };
        let printed = || stdout.metadata().map_or(0, |file| file.len());
        process.run(output_limit, printed);
        let has_solution_ended_first = watcher::reply(call.folder()).is_some();
        if process.has_ended_within(Duration::ZERO) {
            watcher::wait(call.folder())?;
        }
        let has_flooded = printed() > output_limit;
        let ended = process.finish(output_limit, printed())?;
        let ruling = match ended.passed_limit() {
            Some(flood) if has_flooded => flood,
            _ => tester.ruling(&ended, &call),
        };

        let mut run = match watcher::reply(call.folder()) {
            Some(run) => with_ruling(run, ruling, has_solution_ended_first),
            None => {
                let unseen =
                    tester.fault("it gave a score, but did not let the solution run to its end");
                let ruling = if ruling.verdict.is_failure() { ruling } else { unseen };
                Run { usage: Usage { memory: None, ..ended.usage }, ..ruling.into() }
            }
        };
        run.answer = files::head_and_tail(&mut stdout, output_limit)?;
        run.stderr = watcher::stderr(call.folder());
        if clock::is_in_doubt(&run, limits) {
            clock::settle(&mut run, None, limits);
        }
        Ok(run)
    }
}

/// The solution's own run, once the tester has had its say.
fn with_ruling(mut run: Run, ruling: Ruling, has_solution_ended_first: bool) -> Run {
    // A tester that refuses a line closes its pipes, and the solution may then fail for that alone.
    let is_a_consequence = ruling.verdict.is_failure()
        && (!has_solution_ended_first || run.verdict == Verdict::Refused);
    if run.verdict == Verdict::Accepted || is_a_consequence {
        run.rule(ruling);
    } else {
        run.cause = format!("{}\n{}", run.cause, ruling.cause).trim().to_string();
    }
    run
}
