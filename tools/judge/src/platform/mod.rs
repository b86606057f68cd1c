//! Everything that differs between operating systems. Only Linux is tested.

#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod extras;
#[cfg(not(target_os = "linux"))]
#[path = "no_extras.rs"]
mod extras;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod system;

pub use extras::end_with_us;
pub(crate) use extras::{scratch_file, OneCore};
pub(crate) use system::{changed_at, is_abort, take_standard_output, Child};
pub use system::{leave_interrupts_to_children, Group, TERMINAL};

use std::process::ExitStatus;
use std::time::Duration;

/// What a process is doing. Of its threads' activities, the first in this order counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(crate) enum Activity {
    /// Running, or waiting for a core or the disk.
    Working,
    /// Waiting for time to pass.
    Sleeping,
    /// Waiting to read from or write to a pipe.
    OnPipe,
    /// Waiting for something else.
    Waiting,
}

/// A look at a running child.
pub(crate) struct Sample {
    pub cpu: Duration,
    pub peak_memory: Option<u64>,
    pub activity: Activity,
}

/// How a child ended.
pub(crate) struct Exit {
    pub status: ExitStatus,
    pub cpu: Duration,
    /// `None` where the system gives no figure that can be trusted.
    pub peak_memory: Option<u64>,
}
