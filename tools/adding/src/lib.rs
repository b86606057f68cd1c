//! The commands that need heavier dependencies than `just test` does: a folder for each.

pub mod archive;
pub mod listen;
pub mod new;
pub mod watch;
