//! A stack for deep recursion.

use std::thread;

/// Runs `task` on a 256 MB stack, enough to recurse a million deep, or on a smaller one where the
/// address space is tight. `Err` holds a panic.
pub(crate) fn on_big_stack<T: Send>(task: impl Fn() -> T + Sync) -> thread::Result<T> {
    thread::scope(|scope| {
        for megabytes in [256, 64, 16] {
            let builder = thread::Builder::new().stack_size(megabytes << 20);
            if let Ok(thread) = builder.spawn_scoped(scope, &task) {
                return thread.join();
            }
        }
        Ok(task())
    })
}
