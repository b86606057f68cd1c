//! What only Linux offers: `/proc`, files in memory, and children that end with their parent.

use super::{Activity, Sample};
use rustix::fs::{memfd_create, MemfdFlags};
use rustix::process::{self, Pid, PidfdFlags, Signal};
use rustix::thread::{sched_getaffinity, sched_setaffinity, CpuSet};
use std::fs::{self, File};
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

/// In `/proc/PID/stat`, how many fields after the name come before the user and system times.
const FIELDS_BEFORE_TIMES: usize = 11;

/// A file with no name.
pub fn scratch_file() -> io::Result<File> {
    memfd_create("judge", MemfdFlags::CLOEXEC)
        .map_or_else(|_| tempfile::tempfile(), |file| Ok(file.into()))
}

/// Has the system kill the command if the thread that starts it ends first, however it ends.
pub fn kill_with_parent(command: &mut Command) {
    let parent = process::getpid();
    // SAFETY: the closure makes only system calls, and does not allocate.
    unsafe {
        command.pre_exec(move || {
            process::set_parent_process_death_signal(Some(Signal::KILL))?;
            if process::getppid() != Some(parent) {
                return Err(io::ErrorKind::Interrupted.into());
            }
            Ok(())
        });
    }
}

/// A descriptor that becomes readable when the process ends.
pub(super) fn watch(pid: Pid) -> Option<OwnedFd> {
    process::pidfd_open(pid, PidfdFlags::empty()).ok()
}

pub(super) fn sample(pid: Pid) -> Option<Sample> {
    let folder = Path::new("/proc").join(pid.as_raw_nonzero().to_string());
    let fields = stat(&folder)?;
    let times = fields.split(' ').skip(FIELDS_BEFORE_TIMES).take(2);
    let ticks: u32 = times.flat_map(str::parse::<u32>).sum();
    let tick = Duration::from_secs(1) / rustix::param::clock_ticks_per_second() as u32;
    let threads = fs::read_dir(folder.join("task")).ok()?.flatten();
    Some(Sample {
        cpu: tick * ticks,
        peak_memory: peak_memory(&folder),
        activity: threads.map(|thread| activity(&thread.path())).min()?,
    })
}

/// The fields after the name, of which the state is the first.
fn stat(folder: &Path) -> Option<String> {
    Some(fs::read_to_string(folder.join("stat")).ok()?.rsplit_once(") ")?.1.to_string())
}

fn activity(thread: &Path) -> Activity {
    // A thread that is gone was at work a moment ago, and so was one that has just ended.
    if stat(thread).is_none_or(|fields| fields.starts_with(['R', 'D', 'X', 'Z'])) {
        return Activity::Working;
    }
    let kernel_function = fs::read_to_string(thread.join("wchan")).unwrap_or_default();
    if kernel_function.contains("nanosleep") {
        Activity::Sleeping
    } else if kernel_function.contains("pipe") {
        Activity::OnPipe
    } else {
        Activity::Waiting
    }
}

fn peak_memory(process: &Path) -> Option<u64> {
    let status = fs::read_to_string(process.join("status")).ok()?;
    let kilobytes: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes * 1024)
}

/// The most that a process has held so far, in bytes.
pub(super) fn resident_memory(pid: Pid) -> Option<u64> {
    sample(pid)?.peak_memory
}

/// Whether a child's peak may be the memory that it held between fork and exec, which is ours.
pub(super) fn may_be_ours(peak: u64) -> bool {
    const TOO_SMALL_TO_MATTER: u64 = 8 << 20;
    peak > TOO_SMALL_TO_MATTER && peak_memory("/proc/self".as_ref()).is_some_and(|own| peak <= own)
}

/// While this lives, the thread and all that it starts share one core. Programs that take turns
/// then hand over without waking another core, which costs more than the exchange itself.
pub struct OneCore(Option<CpuSet>);

impl OneCore {
    pub fn take() -> Self {
        static TAKEN: AtomicUsize = AtomicUsize::new(0);
        let allowed = sched_getaffinity(None).ok();
        let cores: Vec<_> = (0..CpuSet::MAX_CPU)
            .filter(|&core| allowed.is_some_and(|set| set.is_set(core)))
            .collect();
        if !cores.is_empty() {
            let mut one = CpuSet::new();
            one.set(cores[TAKEN.fetch_add(1, Ordering::Relaxed) % cores.len()]);
            let _ = sched_setaffinity(None, &one);
        }
        Self(allowed)
    }
}

impl Drop for OneCore {
    fn drop(&mut self) {
        if let Some(allowed) = &self.0 {
            let _ = sched_setaffinity(None, allowed);
        }
    }
}
