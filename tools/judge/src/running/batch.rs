//! A run on a whole input. The child reads and writes files, not pipes, so no amount of data can
//! deadlock it.

use super::process::unread_warning;
use super::{clock, write_copy, Pause, Process, Program, Runner};
use crate::cases::Data;
use crate::verdict::{Ruling, Run, Verdict};
use anyhow::Result;
use common_runtime::report;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::Stdio;
use workspace::files;
use workspace::platform::scratch_file;
use workspace::settings::Limits;

/// How much of each end of a failed run's output is read.
const EXCERPT_END: u64 = 4096;

impl Runner {
    /// Runs a program without judging its answer.
    pub fn run(
        &self,
        program: &Program,
        input: &Data,
        limits: Limits,
        output_limit: u64,
    ) -> Result<Run> {
        let attempt = |pause| self.run_once(program, input, limits, output_limit, pause);
        let mut run = attempt(None)?;
        if clock::is_in_doubt(&run, limits) {
            let paused =
                clock::telling_pause(&run).map(|pause| attempt(Some(pause))).transpose()?;
            clock::settle(&mut run, paused.as_ref(), limits);
        }
        Ok(run)
    }

    fn run_once(
        &self,
        program: &Program,
        input: &Data,
        limits: Limits,
        output_limit: u64,
        pause: Option<Pause>,
    ) -> Result<Run> {
        let (folder, _guard) = self.run_folder()?;
        let output_file = self.files.output.as_ref().map(|name| folder.join(name));
        let mut stdout = scratch_file()?;
        let mut command = program.command(&folder);
        command.stdout(stdout.try_clone()?).env(report::INPUT_IS_WHOLE, "1");
        let mut stdin = input.open()?;
        match &self.files.input {
            Some(name) => {
                write_copy(&folder.join(name), input)?;
                command.stdin(Stdio::null())
            }
            None => command.stdin(stdin.try_clone()?),
        };

        let file_size = |path: &Path| path.metadata().map_or(0, |file| file.len());
        let printed = || {
            stdout.metadata().map_or(0, |file| file.len())
                + output_file.as_deref().map_or(0, file_size)
        };
        let process = Process::start(command, limits, &self.workdir)?.with_pause(pause);
        let mut run = process.wait(output_limit, printed)?.into_run();
        let has_ended_well = run.verdict == Verdict::Accepted;
        if has_ended_well && run.warnings.is_empty() && self.files.input.is_none() {
            // A program that reads by its own means has moved the position that it shares with us.
            let mut rest = Vec::new();
            (&mut stdin).take(EXCERPT_END).read_to_end(&mut rest)?;
            run.warnings.extend(
                String::from_utf8_lossy(&rest).split_whitespace().next().map(unread_warning),
            );
        }
        let printed = files::head_and_tail(
            &mut stdout,
            if has_ended_well { output_limit } else { EXCERPT_END },
        )?;

        let answer;
        (answer, run.stray) = match &output_file {
            None if has_ended_well => self.kind.split_output(printed),
            _ => {
                let written = output_file.as_deref().and_then(|path| File::open(path).ok());
                let written = written.filter(|_| has_ended_well);
                let answer = written.map(|mut file| files::head_and_tail(&mut file, output_limit));
                (answer.transpose()?, self.kind.stray_output(&printed))
            }
        };
        match (answer, &self.files.output) {
            (Some(answer), _) => run.answer = answer,
            _ if !has_ended_well => {}
            (None, None) => run.rule(Ruling::new(Verdict::Crash, "it exited without returning")),
            (None, Some(name)) => {
                let cause = format!("it wrote no {name}; in main.rs, `common::run_files` does so");
                run.rule(Ruling::new(Verdict::WrongAnswer, cause));
            }
        }
        Ok(run)
    }
}
