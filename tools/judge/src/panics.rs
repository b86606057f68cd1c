//! Calls a contestant's function inside the judge without letting its panic end the run.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static CATCHING: Cell<bool> = const { Cell::new(false) };
    static REPORT: RefCell<String> = const { RefCell::new(String::new()) };
}

/// What `todo!()` says.
pub(crate) const TODO: &str = "not yet implemented";

/// The result of `task`, or its panic's location and message, which is not printed.
pub(crate) fn catch<T>(task: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| match CATCHING.get() {
            true => REPORT.set(info.to_string().replace(":\n", ": ")),
            false => usual(info),
        }));
    });
    CATCHING.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(task));
    CATCHING.set(false);
    result.map_err(|_| REPORT.take())
}
