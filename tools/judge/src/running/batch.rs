//! A run on a whole input. The child reads and writes files, not pipes, so no amount of data can
//! deadlock it.

use super::{provide, Process, Program, Runner};
use crate::cases::Data;
use crate::display::excerpt;
use crate::files;
use crate::platform::scratch_file;
use crate::settings::Limits;
use crate::verdict::{Ruling, Run, Verdict};
use anyhow::Result;
use std::fs::File;
use std::path::Path;
use std::process::Stdio;

/// How much of each end of a failed run's output is read.
const EXCERPT_END: u64 = 4096;

impl Runner {
    /// Runs a program without judging its answer. With named files, it gets a fresh folder.
    pub fn run(
        &self,
        program: &Program,
        input: &Data,
        limits: Limits,
        output_limit: u64,
    ) -> Result<Run> {
        let fresh = self.files.any().then(|| self.site.fresh_folder()).transpose()?;
        let folder = fresh.as_ref().map_or(self.site.folder.as_path(), |fresh| fresh.path());
        let output_file = self.files.output.as_ref().map(|name| folder.join(name));
        let mut stdout = scratch_file()?;
        let mut command = program.command(folder);
        command.stdout(stdout.try_clone()?);
        match &self.files.input {
            Some(name) => {
                provide(&folder.join(name), input)?;
                command.stdin(Stdio::null())
            }
            None => command.stdin(input.open()?),
        };

        let file_size = |path: &Path| path.metadata().map_or(0, |file| file.len());
        let printed = || {
            stdout.metadata().map_or(0, |file| file.len())
                + output_file.as_deref().map_or(0, file_size)
        };
        let ended = Process::start(command, limits, &self.site)?.wait(output_limit, printed)?;
        let mut run = ended.into_run();
        let has_ended_well = run.verdict == Verdict::Accepted;
        let printed =
            files::ends(&mut stdout, if has_ended_well { output_limit } else { EXCERPT_END })?;

        let answer;
        (answer, run.stray) = match &output_file {
            None if has_ended_well => self.kind.split_output(printed),
            _ => {
                let written = output_file.as_deref().and_then(|path| File::open(path).ok());
                let written = written.filter(|_| has_ended_well);
                let answer = written.map(|mut file| files::ends(&mut file, output_limit));
                (answer.transpose()?, excerpt(&String::from_utf8_lossy(&printed)))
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
