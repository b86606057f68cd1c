//! The commands that need heavier dependencies than `just test` does: a folder for each.

pub mod archive;
pub mod bundle;
pub mod copy;
pub mod listen;
pub mod new;
pub mod watch;
