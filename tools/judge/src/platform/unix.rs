//! Children on Unix. Without `/proc` (macOS), memory is known only once a child has ended.

use super::{Exit, Sample};
use crate::settings::Limits;
use crate::text::MB;
use std::fs::{self, File};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::sync::Once;
use std::time::Duration;

/// The file that writes to the user's terminal.
pub const TERMINAL: &str = "/dev/tty";

/// The process groups of the running children, for the signal handler. Zero is a free slot.
static GROUPS: [AtomicI32; 256] = [const { AtomicI32::new(0) }; 256];

/// A file with no name, in memory where the system can do that.
pub(crate) fn scratch_file() -> io::Result<File> {
    linux::memory_file().map_or_else(tempfile::tempfile, |file| Ok(file.into()))
}

/// A process in a group of its own, which ends with the judge however the judge ends.
pub(crate) struct Child {
    pid: i32,
    slot: Option<&'static AtomicI32>,
    /// Becomes readable when the child ends.
    watch: Option<OwnedFd>,
}

impl Child {
    /// The kernel's limits are only a backstop, set well above those that the judge enforces.
    pub fn spawn(command: &mut Command, limits: Limits) -> io::Result<Self> {
        static HANDLERS: Once = Once::new();
        HANDLERS.call_once(end_children_on_signals);
        let judge = std::process::id() as i32;
        let backstops = [
            (libc::RLIMIT_CPU, limits.time.as_secs() + 2),
            (libc::RLIMIT_AS, 4 * limits.memory + 4096 * MB),
            (libc::RLIMIT_CORE, 0),
        ];
        // SAFETY: the closure makes only async-signal-safe calls and does not allocate.
        unsafe {
            command.process_group(0).pre_exec(move || {
                for (resource, limit) in backstops {
                    libc::setrlimit(resource, &libc::rlimit { rlim_cur: limit, rlim_max: limit });
                }
                linux::die_with_parent();
                if libc::getppid() != judge {
                    libc::_exit(1);
                }
                Ok(())
            });
        }
        let pid = command.spawn()?.id() as i32;
        let slot = GROUPS.iter().find(|slot| slot.compare_exchange(0, pid, SeqCst, SeqCst).is_ok());
        Ok(Self { pid, slot, watch: linux::watch(pid) })
    }

    /// Waits at most `wait`. An ended child is not reaped yet, so its id stays ours.
    pub fn has_ended_within(&mut self, wait: Duration) -> bool {
        // `poll` ignores a negative descriptor, and then just sleeps.
        let fd = self.watch.as_ref().map_or(-1, AsRawFd::as_raw_fd);
        let mut watch = libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
        // SAFETY: both pointers are to live locals, and all zeros is a valid `siginfo_t`.
        unsafe {
            libc::poll(&mut watch, 1, wait.as_millis() as i32);
            let mut info: libc::siginfo_t = std::mem::zeroed();
            let flags = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
            libc::waitid(libc::P_PID, self.pid as libc::id_t, &mut info, flags) != 0
                || info.si_signo != 0
        }
    }

    pub fn sample(&self) -> Option<Sample> {
        let folder = format!("/proc/{}", self.pid);
        // The fields after the name: the state, then user and system ticks as the 12th and 13th.
        let stat = |path| Some(fs::read_to_string(path).ok()?.rsplit_once(") ")?.1.to_string());
        let process = stat(format!("{folder}/stat").into())?;
        let ticks: u32 = process.split(' ').skip(11).take(2).flat_map(str::parse::<u32>).sum();
        // SAFETY: `sysconf` has no preconditions.
        let tick = Duration::from_secs(1) / unsafe { libc::sysconf(libc::_SC_CLK_TCK) } as u32;
        let threads = fs::read_dir(format!("{folder}/task")).ok()?.flatten();
        let mut states = threads.filter_map(|thread| stat(thread.path().join("stat")));
        Some(Sample {
            cpu: tick * ticks,
            peak_memory: peak_memory(&folder).unwrap_or(0),
            asleep: !states.any(|state| state.starts_with(['R', 'D'])),
        })
    }

    /// Kills whatever is left of the child's group, and reaps the child.
    pub fn finish(self) -> io::Result<Exit> {
        let mut status = 0;
        // SAFETY: the id is an unreaped child of ours, and all zeros is a valid `rusage`.
        let usage = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            libc::kill(-self.pid, libc::SIGKILL);
            libc::kill(self.pid, libc::SIGKILL);
            self.slot.inspect(|slot| slot.store(0, SeqCst));
            if libc::wait4(self.pid, &mut status, 0, &mut usage) < 0 {
                return Err(io::Error::last_os_error());
            }
            usage
        };
        let time =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let peak = usage.ru_maxrss as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 };
        // Linux counts the memory that a child held between fork and exec, which is the judge's.
        let may_be_ours = peak > 8 * MB && peak_memory("/proc/self").is_some_and(|own| peak <= own);
        Ok(Exit {
            status: ExitStatus::from_raw(status),
            cpu: time(usage.ru_utime) + time(usage.ru_stime),
            peak_memory: (!may_be_ours).then_some(peak),
        })
    }
}

fn peak_memory(process: &str) -> Option<u64> {
    let status = fs::read_to_string(format!("{process}/status")).ok()?;
    let kilobytes: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes * 1024)
}

/// Children are outside the terminal's process group, so Ctrl-C has to be passed on.
fn end_children_on_signals() {
    extern "C" fn handle(signal: i32) {
        // SAFETY: these calls are async-signal-safe, and each group is a child's.
        unsafe {
            for group in GROUPS.iter().map(|slot| slot.load(SeqCst)).filter(|&group| group != 0) {
                libc::kill(-group, libc::SIGKILL);
            }
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
    }
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT] {
        // SAFETY: `handle` has the signature of a handler.
        unsafe {
            if libc::signal(signal, handle as *const () as libc::sighandler_t) == libc::SIG_IGN {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::os::fd::{FromRawFd, OwnedFd};

    pub fn memory_file() -> Option<OwnedFd> {
        // SAFETY: the name is a C string, and a descriptor that comes back is new.
        unsafe { own(libc::memfd_create(c"judge".as_ptr(), libc::MFD_CLOEXEC)) }
    }

    pub fn watch(pid: i32) -> Option<OwnedFd> {
        // SAFETY: a descriptor that comes back is new.
        unsafe { own(libc::syscall(libc::SYS_pidfd_open, pid, 0) as i32) }
    }

    pub fn die_with_parent() {
        // SAFETY: this request takes no pointers.
        unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL) };
    }

    unsafe fn own(fd: i32) -> Option<OwnedFd> {
        (fd >= 0).then(|| OwnedFd::from_raw_fd(fd))
    }
}

#[cfg(not(target_os = "linux"))]
mod linux {
    use std::os::fd::OwnedFd;

    pub fn memory_file() -> Option<OwnedFd> {
        None
    }

    pub fn watch(_: i32) -> Option<OwnedFd> {
        None
    }

    pub fn die_with_parent() {}
}
