//! What stands in for `linux.rs` on other systems.

use std::fs::File;
use std::io;
use std::process::Command;

pub fn scratch_file() -> io::Result<File> {
    tempfile::tempfile()
}

pub fn kill_with_parent(_: &mut Command) {}

#[cfg(unix)]
pub(super) fn watch(_: rustix::process::Pid) -> Option<std::os::fd::OwnedFd> {
    None
}

#[cfg(unix)]
pub(super) fn sample(_: rustix::process::Pid) -> Option<super::Sample> {
    None
}

#[cfg(unix)]
pub(super) use super::ps::resident_memory;

#[cfg(unix)]
pub(super) fn may_be_ours(_: u64) -> bool {
    false
}

pub struct OneCore;

impl OneCore {
    pub fn take() -> Self {
        Self
    }
}
