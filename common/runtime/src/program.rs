//! How a solution starts and ends: on a stack for deep recursion, and with the right exit status.

use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};
use std::{fs, process, thread};

/// The stack sizes to try, in megabytes. The first is enough to recurse a million deep.
#[cfg(not(feature = "given-stack"))]
const STACK_SIZES: [usize; 3] = [256, 64, 16];
#[cfg(feature = "given-stack")]
const STACK_SIZES: [usize; 0] = [];
/// The exit status of a program that refuses its input.
pub const BAD_INPUT_STATUS: i32 = 2;
const PANIC_STATUS: i32 = 101;

/// What a program unwinds with once it has said why it cannot take its input, which this names.
pub struct BadInput(pub &'static str);

/// Says what is wrong with the input called `source`, and unwinds.
pub fn refuse(source: &'static str, why: impl Display) -> ! {
    eprintln!("error: {why}");
    panic::resume_unwind(Box::new(BadInput(source)))
}

/// Runs `task` as the whole program, which exits here if the task fails.
pub fn run_to_end(task: &(dyn Fn() + Sync)) {
    if let Err(panic) = on_big_stack(task) {
        #[cfg(debug_assertions)]
        crate::report::unwound(&*panic);
        process::exit(if panic.is::<BadInput>() { BAD_INPUT_STATUS } else { PANIC_STATUS });
    }
}

/// A thread takes its whole stack out of the address space, which some judges limit. So there is
/// one only where the main stack is small.
fn on_big_stack(task: &(dyn Fn() + Sync)) -> thread::Result<()> {
    thread::scope(|scope| {
        let main_stack = main_stack_size().unwrap_or(0);
        for megabytes in STACK_SIZES {
            if main_stack >= megabytes << 20 || !has_threads() {
                break;
            }
            let builder = thread::Builder::new().stack_size(megabytes << 20);
            if let Ok(thread) = builder.spawn_scoped(scope, task) {
                return thread.join();
            }
        }
        panic::catch_unwind(AssertUnwindSafe(task))
    })
}

/// A thread that cannot start may leave its stack mapped, so this tries the smallest.
fn has_threads() -> bool {
    thread::Builder::new().stack_size(1).spawn(|| {}).is_ok_and(|it| it.join().is_ok())
}

/// The limit on the main thread's stack in bytes, if the system tells it.
fn main_stack_size() -> Option<usize> {
    let limits = fs::read_to_string("/proc/self/limits").ok()?;
    match limits.split_once("Max stack size")?.1.split_whitespace().next()? {
        "unlimited" => Some(usize::MAX),
        bytes => bytes.parse().ok(),
    }
}
