//! A run under a heuristic contest's `tester`, which reads the case, starts the solution itself and
//! copies its output. The solution's own failure comes before the tester's verdict.

use super::{clock, watcher, Process, Program, Referee, Runner};
use crate::cases::Data;
use crate::functions::Role;
use crate::verdict::{Ruling, Run, Usage, Verdict};
use anyhow::Result;
use plumbing::files;
use plumbing::platform::scratch_file;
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
        let desk = tester.lay_out(&self.site, input, None)?;
        let (notes, fresh) = (self.site.fresh_folder()?, self.own_folder()?);
        let folder = fresh.as_ref().map_or(self.site.folder.as_path(), |fresh| fresh.path());
        let watcher = Program::playing(Role::Watcher, &self.files)?;
        let order = watcher::order(program, folder, (limits, output_limit), notes.path());
        let (mut command, mut stdout) = (tester.command(&self.site, &desk), scratch_file()?);
        command.arg(watcher.path).envs(watcher.variables).envs([order]);
        command.stdin(input.open()?).stdout(stdout.try_clone()?);
        let mut process = match Process::start(command, limits.for_helpers(), &self.site) {
            Ok(process) => process,
            Err(error) => {
                let Ruling { verdict, cause, .. } = tester.fault(&format!("{error:#}"));
                return Ok(Run { verdict, cause, ..Run::default() });
            }
        };
        let printed = || stdout.metadata().map_or(0, |file| file.len());
        process.run(output_limit, printed);
        let has_ended_first = watcher::finding(notes.path()).is_some();
        if process.has_ended_within(Default::default()) {
            watcher::wait(notes.path())?;
        }
        let has_flooded = printed() > output_limit;
        let ended = process.finish(output_limit, printed())?;

        let (ruling, found) = (tester.ruling(&ended, &desk), watcher::finding(notes.path()));
        let is_watched = found.is_some();
        let unwatched = Run { usage: Usage { memory: None, ..ended.usage }, ..Run::default() };
        let mut run = found.unwrap_or(unwatched);
        (run.answer, run.stderr) =
            (files::ends(&mut stdout, output_limit)?, watcher::stderr(notes.path()));
        // A tester that has refused a line closes its pipes, and the solution then cannot read on.
        let is_cut_off = !has_ended_first || run.verdict == Verdict::Refused;
        if has_flooded {
            run.rule(ended.passed_limit().unwrap_or(ruling));
        } else if run.verdict.is_failure() && !(is_cut_off && ruling.verdict.is_failure()) {
            run.cause = format!("{}\n{}", run.cause, ruling.cause).trim().to_string();
        } else if is_watched || ruling.verdict.is_failure() {
            run.rule(ruling);
        } else {
            run.rule(tester.fault("it gave a score, but did not let the solution run to its end"));
        }
        if clock::is_in_doubt(&run, limits) {
            clock::settle(&mut run, None, limits);
        }
        Ok(run)
    }
}
