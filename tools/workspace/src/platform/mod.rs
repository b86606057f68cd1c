//! Everything that differs between operating systems.

#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod extras;
#[cfg(not(target_os = "linux"))]
#[path = "no_extras.rs"]
mod extras;
#[cfg(all(unix, any(test, not(target_os = "linux"))))]
mod ps;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use extras::{kill_with_parent, scratch_file, OneCore};
pub use system::{changed_at, is_abort, take_standard_output, Child};
pub use system::{leave_interrupts_to_children, Group, END_OF_INPUT, TERMINAL};

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;

/// The file that a shell would run for this name. Unlike std, it finds Windows's `.cmd` files too.
pub fn find_program(name: &str) -> Option<PathBuf> {
    let folders: Vec<_> = env::split_paths(&env::var_os("PATH")?).collect();
    let files = |folder: PathBuf| {
        system::PROGRAM_SUFFIXES.iter().map(move |it| folder.join(format!("{name}{it}")))
    };
    folders.into_iter().flat_map(files).find(|file| file.is_file())
}

/// The program that a setting names: a path from `folder`, or else a name on the PATH.
pub fn program_named(name: &str, folder: &Path) -> PathBuf {
    if name.contains(['/', '\\']) {
        return folder.join(name);
    }
    find_program(name).unwrap_or(name.into())
}

/// What a process is doing. Of its threads' activities, the first in this order counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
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
pub struct Sample {
    pub cpu: Duration,
    pub peak_memory: Option<u64>,
    pub activity: Activity,
}

/// How a child ended.
pub struct Exit {
    pub status: ExitStatus,
    pub cpu: Duration,
    /// `None` where the system gives no figure that can be trusted.
    pub peak_memory: Option<u64>,
}
