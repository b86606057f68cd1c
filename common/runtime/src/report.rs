//! What a program tells the local judge besides its answer: a fact to a line, in a file that the
//! judge names. Nothing that a solution prints can be taken for one. Submissions leave this out.

use crate::BadInput;
use std::any::{type_name, Any};
use std::io::Write;
use std::{env, fs};

/// The environment variable that names the file.
pub const FILE: &str = "JUDGE_REPORT_FILE";
/// The start of the line that names the function which the program calls.
pub const CALLS: &str = "calls ";
/// The program reached a `todo!()`.
pub const UNSOLVED: &str = "unsolved";
/// The program could not read its input, or found a constraint broken.
pub const REFUSED: &str = "refused";
/// The start of the line that gives the first word which the solution did not read.
pub const UNREAD: &str = "unread ";
/// An environment variable that is set if the input is a file, so that looking ahead never waits.
pub const INPUT_IS_WHOLE: &str = "JUDGE_INPUT_IS_WHOLE";

/// Whether this is the panic of a `todo!()`.
pub fn is_todo(panic: &dyn Any) -> bool {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let message = panic.downcast_ref::<&str>().copied().or(formatted);
    message.is_some_and(|message| message.starts_with("not yet implemented"))
}

/// Names the function that solves the problem.
pub fn calls<Function>() {
    tell(&format!("{CALLS}{}", type_name::<Function>()));
}

/// Says so if the solution has ended before its input has.
#[cfg(debug_assertions)]
pub(crate) fn unread(input: &mut crate::Scanner) {
    if env::var_os(INPUT_IS_WHOLE).is_some() && !input.at_end() {
        tell(&format!("{UNREAD}{:.40}", String::from_utf8_lossy(&input.bytes())));
    }
}

/// Says what a panic means, if it is more than a crash.
pub fn unwound(panic: &dyn Any) {
    if panic.is::<BadInput>() {
        tell(REFUSED);
    } else if is_todo(panic) {
        tell(UNSOLVED);
    }
}

fn tell(fact: &str) {
    let Some(path) = env::var_os(FILE) else { return };
    // Without the fact, the judge falls back on a plainer failure or a second run.
    if let Ok(mut file) = fs::File::options().create(true).append(true).open(path) {
        let _ = file.write_all(format!("{fact}\n").as_bytes());
    }
}
