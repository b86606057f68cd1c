//! Children with `std` alone: wall time stands in for CPU time, and memory is not measured.

use super::{Activity, Exit, Sample};
use crate::settings::Limits;
use std::fs::Metadata;
use std::io;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant, SystemTime};

/// The file that writes to the user's terminal.
pub const TERMINAL: &str = "CONOUT$";

pub(crate) fn changed_at(file: &Metadata) -> Option<SystemTime> {
    file.modified().ok()
}

/// Windows gives an abort a status with the top bit set.
pub(crate) fn is_abort(status: ExitStatus) -> bool {
    status.code().is_some_and(i32::is_negative)
}

pub fn leave_interrupts_to_children() {}

/// A process, which is killed when this is dropped. What it starts is not.
pub struct Group(std::process::Child);

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        command.spawn().map(Self)
    }

    pub fn has_ended_within(&mut self, wait: Duration) -> bool {
        std::thread::sleep(wait);
        !matches!(self.0.try_wait(), Ok(None))
    }

    pub fn cancel(self) {}

    fn finish(&mut self) -> io::Result<ExitStatus> {
        let _ = self.0.kill();
        self.0.wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

pub(crate) struct Child {
    group: Group,
    start: Instant,
}

impl Child {
    pub fn spawn(command: &mut Command, _: Limits) -> io::Result<Self> {
        Ok(Self { group: Group::spawn(command)?, start: Instant::now() })
    }

    pub fn has_ended_within(&mut self, wait: Duration) -> bool {
        self.group.has_ended_within(wait)
    }

    pub fn sample(&self) -> Option<Sample> {
        Some(Sample { cpu: self.start.elapsed(), peak_memory: None, activity: Activity::Working })
    }

    pub fn finish(mut self) -> io::Result<Exit> {
        Ok(Exit { status: self.group.finish()?, cpu: self.start.elapsed(), peak_memory: None })
    }
}
