//! Children on Windows. Each is put in a job object, which ends and accounts for all that it starts.

use super::{Activity, Exit, Sample};
use crate::settings::Limits;
use std::fs::{File, Metadata};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant, SystemTime};
use std::{io, mem, ptr};
use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::JobObjects as jobs;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{GetProcessTimes, WaitForSingleObject};

/// The file that writes to the user's terminal.
pub const TERMINAL: &str = "CONOUT$";
/// What ends a paste at the terminal.
pub const END_OF_INPUT: &str = "Ctrl-Z and Enter";
pub(super) const PROGRAM_SUFFIXES: &[&str] = &[".exe", ".cmd", ".bat"];

/// The length of the tick in which Windows counts time.
const NANOSECONDS_A_TICK: u64 = 100;
/// Windows does not say what a program waits for. One that is ready gets a core sooner than this.
const LONGEST_WAIT_FOR_A_CORE: Duration = Duration::from_millis(250);

pub fn changed_at(file: &Metadata) -> Option<SystemTime> {
    file.modified().ok()
}

/// Windows gives an abort a status with the top bit set.
pub fn is_abort(status: ExitStatus) -> bool {
    status.code().is_some_and(i32::is_negative)
}

/// Standard output, which is closed when this is dropped. Call it once, and open nothing after that.
pub fn take_standard_output() -> File {
    // SAFETY: the handle is open, and std never closes it.
    unsafe { File::from_raw_handle(io::stdout().as_raw_handle()) }
}

pub fn leave_interrupts_to_children() {}

/// A process and all that it starts. They end when this is dropped, or with this program.
pub struct Group {
    leader: std::process::Child,
    job: OwnedHandle,
}

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: the new handle is checked and is ours, and `limits` is what its class names.
        unsafe {
            let job = jobs::CreateJobObjectW(ptr::null(), ptr::null());
            if job.is_null() {
                return Err(io::Error::last_os_error());
            }
            let owned = OwnedHandle::from_raw_handle(job);
            let (class, size) =
                (jobs::JobObjectExtendedLimitInformation, mem::size_of_val(&limits));
            jobs::SetInformationJobObject(job, class, (&raw const limits).cast(), size as u32);
            let leader = command.spawn()?;
            // This fails only for a process that has ended already.
            jobs::AssignProcessToJobObject(job, leader.as_raw_handle());
            Ok(Self { leader, job: owned })
        }
    }

    pub fn has_ended_within(&mut self, wait: Duration) -> bool {
        // SAFETY: the handle lives as long as `leader`.
        unsafe { WaitForSingleObject(self.leader.as_raw_handle(), wait.as_millis() as u32) };
        !matches!(self.leader.try_wait(), Ok(None))
    }

    pub fn cancel(self) {}

    /// The time of the whole job, or of its leader where that is more, as it is under Wine.
    fn cpu(&self) -> Duration {
        let mut totals = jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let [mut created, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
        // SAFETY: both handles are live, and each pointer is to a local of the type that is wanted.
        unsafe {
            jobs::QueryInformationJobObject(
                self.job.as_raw_handle(),
                jobs::JobObjectBasicAccountingInformation,
                (&raw mut totals).cast(),
                mem::size_of_val(&totals) as u32,
                ptr::null_mut(),
            );
            GetProcessTimes(
                self.leader.as_raw_handle(),
                &mut created,
                &mut ended,
                &mut kernel,
                &mut user,
            );
        }
        let ticks =
            |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
        let of_the_job = (totals.TotalUserTime + totals.TotalKernelTime) as u64;
        Duration::from_nanos(of_the_job.max(ticks(kernel) + ticks(user)) * NANOSECONDS_A_TICK)
    }

    /// Resident memory, as on Unix. The job's own figure counts what is only committed.
    fn peak_memory(&self) -> Option<u64> {
        let mut counters = PROCESS_MEMORY_COUNTERS::default();
        let size = mem::size_of_val(&counters) as u32;
        // SAFETY: the handle is live, and `size` is that of `counters`.
        unsafe { K32GetProcessMemoryInfo(self.leader.as_raw_handle(), &mut counters, size) };
        Some(counters.PeakWorkingSetSize as u64).filter(|&peak| peak > 0)
    }

    fn finish(&mut self) -> io::Result<ExitStatus> {
        // SAFETY: the handle is live.
        unsafe { jobs::TerminateJobObject(self.job.as_raw_handle(), 1) };
        let _ = self.leader.kill();
        self.leader.wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

/// A program under limits, which here only the judge enforces.
pub struct Child {
    group: Group,
    /// Its CPU time, and when that last grew.
    last_work: (Duration, Instant),
}

impl Child {
    pub fn spawn(command: &mut Command, _: Limits) -> io::Result<Self> {
        Ok(Self { group: Group::spawn(command)?, last_work: (Duration::ZERO, Instant::now()) })
    }

    pub fn has_ended_within(&mut self, wait: Duration) -> bool {
        self.group.has_ended_within(wait)
    }

    /// Does nothing, as Windows has no documented way to pause a program.
    pub fn pause(&self, _: Duration) {}

    pub fn sample(&mut self) -> Option<Sample> {
        let cpu = self.group.cpu();
        if cpu > self.last_work.0 {
            self.last_work = (cpu, Instant::now());
        }
        let is_waiting = self.last_work.1.elapsed() > LONGEST_WAIT_FOR_A_CORE;
        let activity = if is_waiting { Activity::Waiting } else { Activity::Working };
        Some(Sample { cpu, peak_memory: self.group.peak_memory(), activity })
    }

    pub fn memory(&self) -> Option<u64> {
        self.group.peak_memory()
    }

    pub fn finish(mut self) -> io::Result<Exit> {
        let (peak_memory, status) = (self.group.peak_memory(), self.group.finish()?);
        Ok(Exit { status, cpu: self.group.cpu(), peak_memory })
    }
}
