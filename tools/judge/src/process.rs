//! Runs one program on one input under limits.
//!
//! The child reads and writes files, not pipes, so no amount of data can deadlock it.

use crate::cases::{Data, MAX_DATA_FILE};
use crate::platform::{scratch_file, Child};
use crate::settings::Limits;
use crate::text::{self, shown, MB};
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(5);
/// The most that a program may print on each stream, unless it is expected to print more.
pub(crate) const MAX_OUTPUT: u64 = 64 * MB;
/// A child is killed only this far past its memory limit, so that a stack as large as the limit
/// overflows first, and is reported as that.
const MEMORY_SLACK: u64 = 32 * MB;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    /// CPU time, plus time spent asleep. Waiting for a core does not count.
    pub time: Duration,
    pub memory: Option<u64>,
}

pub(crate) struct Finished {
    pub status: ExitStatus,
    pub usage: Usage,
    pub flooded: bool,
    /// Only the two ends, if the program flooded it.
    pub stdout: Vec<u8>,
    /// Only the two ends, if it is long.
    pub stderr: String,
}

pub(crate) fn run(
    command: &mut Command,
    input: &Data,
    limits: Limits,
    max_output: u64,
) -> Result<Finished> {
    let (mut stdout, mut stderr) = (scratch_file()?, scratch_file()?);
    command.stdin(open(input)?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let mut child = Child::spawn(command, limits)
        .with_context(|| format!("cannot start {}", shown(command.get_program().as_ref())))?;
    let floods = |file: &File| file.metadata().is_ok_and(|file| file.len() > max_output);

    let (mut asleep, mut sampled_peak) = (Duration::ZERO, None);
    let (mut was_asleep, mut last_cpu) = (false, Duration::ZERO);
    while !child.has_ended_within(TICK) {
        if let Some(sample) = child.sample() {
            // One sample can catch a busy program between two threads; two in a row is sleep.
            asleep += if sample.asleep && was_asleep { TICK } else { Duration::ZERO };
            (was_asleep, last_cpu) = (sample.asleep, sample.cpu);
            sampled_peak = sampled_peak.max(Some(sample.peak_memory).filter(|&peak| peak > 0));
        } else {
            // With no way to tell sleep from a busy machine, allow ten times the limit.
            asleep += TICK / 10;
        }
        if last_cpu + asleep > limits.time
            || sampled_peak > Some(limits.memory + MEMORY_SLACK)
            || floods(&stdout)
            || floods(&stderr)
        {
            break;
        }
    }
    let exit = child.finish()?;
    let flooded = floods(&stdout) || floods(&stderr);
    Ok(Finished {
        status: exit.status,
        usage: Usage {
            time: exit.cpu.max(last_cpu) + asleep,
            memory: exit.peak_memory.or(sampled_peak),
        },
        flooded,
        stdout: ends(&mut stdout, if flooded { 4096 } else { max_output })?,
        stderr: String::from_utf8_lossy(&ends(&mut stderr, 4096)?).into_owned(),
    })
}

/// The input as a file, which is the case's own unless [`Data::bytes`] must decode or refuse it.
fn open(input: &Data) -> Result<File> {
    if let Data::File(path) = input {
        let mut file = File::open(path).with_context(|| shown(path))?;
        let mut start = [0; 3];
        let length = file.read(&mut start).with_context(|| shown(path))?;
        if file.metadata()?.len() <= MAX_DATA_FILE && !text::has_byte_order_mark(&start[..length]) {
            file.rewind()?;
            return Ok(file);
        }
    }
    let mut file = scratch_file()?;
    file.write_all(&input.bytes()?)?;
    file.rewind()?;
    Ok(file)
}

/// The first and last `each` bytes of a file.
pub(crate) fn ends(file: &mut File, each: u64) -> Result<Vec<u8>> {
    let size = file.metadata()?.len();
    let mut bytes = Vec::new();
    file.rewind()?;
    if size > 2 * each {
        file.take(each).read_to_end(&mut bytes)?;
        bytes.extend("\n…\n".bytes());
        file.seek(SeekFrom::Start(size - each))?;
    }
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
