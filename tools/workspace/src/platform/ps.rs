//! A running process's memory, where there is no `/proc`.

use rustix::process::Pid;
use std::process::Command;

/// A process's resident memory in bytes.
pub(super) fn resident_memory(pid: Pid) -> Option<u64> {
    let pid = pid.as_raw_nonzero().to_string();
    let said = Command::new("ps").args(["-o", "rss=", "-p", &pid]).output().ok()?.stdout;
    let kilobytes: u64 = String::from_utf8_lossy(&said).trim().parse().ok()?;
    Some(kilobytes * 1024)
}

#[cfg(test)]
mod tests {
    use crate::files::MB;

    #[test]
    fn memory_is_seen_once_it_is_touched() {
        let memory = || super::resident_memory(rustix::process::getpid()).unwrap();
        let before = memory();
        let _held = std::hint::black_box(vec![1_u8; 64 << 20]);
        assert!((60 * MB..80 * MB).contains(&(memory() - before)));
    }
}
