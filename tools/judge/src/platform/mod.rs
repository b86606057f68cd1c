//! Everything that differs between operating systems. Only Linux is tested.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod system;

pub use system::TERMINAL;
pub(crate) use system::{scratch_file, Child};

use std::process::ExitStatus;
use std::time::Duration;

/// A look at a running child.
pub(crate) struct Sample {
    pub cpu: Duration,
    pub peak_memory: u64,
    /// No thread is running or waiting for a core or the disk.
    pub asleep: bool,
}

/// How a child ended.
pub(crate) struct Exit {
    pub status: ExitStatus,
    pub cpu: Duration,
    /// `None` where the system gives no figure that can be trusted.
    pub peak_memory: Option<u64>,
}
