//! Children with `std` alone: wall time stands in for CPU time, and memory is not measured.

use super::{Exit, Sample};
use crate::settings::Limits;
use std::fs::File;
use std::io;
use std::process::Command;
use std::time::{Duration, Instant};

/// The file that writes to the user's terminal.
pub const TERMINAL: &str = "CONOUT$";

pub(crate) fn scratch_file() -> io::Result<File> {
    tempfile::tempfile()
}

pub(crate) struct Child {
    process: std::process::Child,
    start: Instant,
}

impl Child {
    pub fn spawn(command: &mut Command, _: Limits) -> io::Result<Self> {
        Ok(Self { process: command.spawn()?, start: Instant::now() })
    }

    pub fn has_ended_within(&mut self, wait: Duration) -> bool {
        std::thread::sleep(wait);
        !matches!(self.process.try_wait(), Ok(None))
    }

    pub fn sample(&self) -> Option<Sample> {
        Some(Sample { cpu: self.start.elapsed(), peak_memory: 0, asleep: false })
    }

    pub fn finish(mut self) -> io::Result<Exit> {
        let _ = self.process.kill();
        Ok(Exit { status: self.process.wait()?, cpu: self.start.elapsed(), peak_memory: None })
    }
}
