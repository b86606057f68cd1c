//! Children on Unix.

use super::{extras, Exit, Sample};
use crate::files::MB;
use crate::settings::Limits;
use rustix::event::{poll, PollFd, PollFlags, Timespec};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use signal_hook::consts::{SIGABRT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use std::fs::{File, Metadata};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant, SystemTime};
use std::{io, thread};

/// The file that writes to the user's terminal.
pub const TERMINAL: &str = "/dev/tty";
/// What ends a paste at the terminal.
pub const END_OF_INPUT: &str = "Ctrl-D";
pub(super) const PROGRAM_SUFFIXES: &[&str] = &[""];

/// The main stack of a child: as large as the runtime wants, which then needs no thread.
const STACK: u64 = 256 * MB;
/// The main stack that a submission must make do with.
const USUAL_STACK: u64 = 8 * MB;
/// Linux's `RLIM_INFINITY`.
const UNLIMITED: u64 = u64::MAX;
/// How long a group that is asked to end has for it.
const GRACE: Duration = Duration::from_millis(200);

/// When a file's content or name last changed. Unlike its modification time, nobody can set this.
pub fn changed_at(file: &Metadata) -> Option<SystemTime> {
    let since_1970 = Duration::new(file.ctime().try_into().ok()?, file.ctime_nsec() as u32);
    SystemTime::UNIX_EPOCH.checked_add(since_1970)
}

pub fn is_abort(status: ExitStatus) -> bool {
    status.signal() == Some(SIGABRT)
}

/// Standard output, which is closed when this is dropped. Call it once, and open nothing after that.
pub fn take_standard_output() -> File {
    // SAFETY: the descriptor is open, and std never closes it.
    unsafe { File::from_raw_fd(io::stdout().as_raw_fd()) }
}

/// From now on Ctrl-C does not end this program, as a child such as a debugger has a use for it.
pub fn leave_interrupts_to_children() {
    let _ = signal_hook::flag::register(SIGINT, Arc::new(AtomicBool::new(false)));
}

/// The groups that are running.
fn groups() -> MutexGuard<'static, Vec<Pid>> {
    static GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Groups are outside the terminal's, so Ctrl-C has to be passed on.
fn end_groups_on_signals() {
    let signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT]);
    let Ok(mut signals) = signals else { return };
    thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let running = groups();
            for &group in running.iter() {
                let _ = process::kill_process_group(group, Signal::KILL);
            }
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

/// A process and all that it starts. They end when this is dropped, or with this program.
pub struct Group {
    /// `None` once it is reaped, when the id is no longer ours.
    leader: Option<Pid>,
    watch: Option<OwnedFd>,
}

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        static HANDLERS: Once = Once::new();
        HANDLERS.call_once(end_groups_on_signals);
        extras::kill_with_parent(command.process_group(0));
        let leader = Pid::from_child(&command.spawn()?);
        groups().push(leader);
        Ok(Self { leader: Some(leader), watch: extras::watch(leader) })
    }

    /// Waits at most `wait` for the leader, which is not reaped yet.
    pub fn has_ended_within(&mut self, wait: Duration) -> bool {
        let Some(leader) = self.leader else { return true };
        match (&self.watch, Timespec::try_from(wait)) {
            (Some(watch), Ok(wait)) => {
                let _ = poll(&mut [PollFd::new(watch, PollFlags::IN)], Some(&wait));
            }
            _ => thread::sleep(wait),
        }
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(process::waitid(WaitId::Pid(leader), options), Ok(None))
    }

    /// Lets the processes end the groups that they have started in turn, then kills them.
    pub fn cancel(mut self) {
        let Some(leader) = self.leader else { return };
        let start = Instant::now();
        let _ = process::kill_process_group(leader, Signal::TERM);
        if self.has_ended_within(GRACE) {
            let _ = process::waitpid(Some(leader), process::WaitOptions::empty());
            self.leader = None;
            groups().retain(|&group| group != leader);
            while process::test_kill_process_group(leader).is_ok() && start.elapsed() < GRACE {
                thread::sleep(Duration::from_millis(1));
            }
        }
    }

    /// Kills whatever is left, and reaps the leader.
    fn finish(&mut self) -> io::Result<(ExitStatus, libc::rusage)> {
        let leader = self.leader.take().ok_or(io::ErrorKind::NotFound)?;
        let _ = process::kill_process_group(leader, Signal::KILL);
        let _ = process::kill_process(leader, Signal::KILL);
        groups().retain(|&group| group != leader);
        let mut status = 0;
        // SAFETY: all zeros is a valid `rusage`, and both pointers are to live locals.
        unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            if libc::wait4(leader.as_raw_nonzero().get(), &mut status, 0, &mut usage) < 0 {
                return Err(io::Error::last_os_error());
            }
            Ok((ExitStatus::from_raw(status), usage))
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

/// A program under limits. The judge enforces them, and the system is asked to only well above them.
pub struct Child(Group);

impl Child {
    pub fn spawn(command: &mut Command, limits: Limits) -> io::Result<Self> {
        // With a margin the stack is unlimited, as on the judges that limit the address space.
        let margin = limits.address_space_margin.filter(|_| cfg!(target_os = "linux"));
        let (data, stack) = match margin {
            Some(_) => (limits.memory, UNLIMITED),
            None if limits.has_usual_stack => (4 * limits.memory + 4096 * MB, USUAL_STACK),
            None => (4 * limits.memory + 4096 * MB, STACK),
        };
        let mut backstops = vec![
            (Resource::Cpu, limits.time.as_secs() + 2),
            (Resource::Data, data),
            (Resource::Stack, stack),
            (Resource::Core, 0),
        ];
        backstops.extend(margin.map(|margin| (Resource::As, limits.memory + margin)));
        // SAFETY: the closure makes only system calls, and does not allocate.
        unsafe {
            command.pre_exec(move || {
                for &(resource, wanted) in &backstops {
                    // To ask for more than the hard limit gives nothing. On macOS the stack's is 64 MB.
                    let limit = wanted.min(process::getrlimit(resource).maximum.unwrap_or(wanted));
                    let limit = Rlimit { current: Some(limit), maximum: Some(limit) };
                    // macOS may refuse the one on data. The judge stops such a child by its `memory`.
                    let _ = process::setrlimit(resource, limit);
                }
                Ok(())
            });
        }
        Group::spawn(command).map(Self)
    }

    pub fn has_ended_within(&mut self, wait: Duration) -> bool {
        self.0.has_ended_within(wait)
    }

    /// Stops the program for so long.
    pub fn pause(&self, length: Duration) {
        let Some(leader) = self.0.leader else { return };
        let _ = process::kill_process_group(leader, Signal::STOP);
        thread::sleep(length);
        let _ = process::kill_process_group(leader, Signal::CONT);
    }

    pub fn sample(&mut self) -> Option<Sample> {
        extras::sample(self.0.leader?)
    }

    /// Its memory, for where there is no [`sample`](Self::sample). It may take milliseconds to learn.
    pub fn memory(&self) -> Option<u64> {
        extras::resident_memory(self.0.leader?)
    }

    pub fn finish(mut self) -> io::Result<Exit> {
        let (status, usage) = self.0.finish()?;
        let time =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let peak = usage.ru_maxrss as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 };
        Ok(Exit {
            status,
            cpu: time(usage.ru_utime) + time(usage.ru_stime),
            peak_memory: (!extras::may_be_ours(peak)).then_some(peak),
        })
    }
}
