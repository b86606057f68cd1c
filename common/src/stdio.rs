//! The program around a problem on standard input.

use crate::output::Output;
use crate::scanner::{BadInput, Scanner};
use crate::stack::on_big_stack;
use std::{io, process};

/// The whole of such a problem's `main`: calls `solve` on a big stack and flushes what it wrote.
///
/// Input that the scanner cannot read gives exit status 2.
///
/// ```no_run
/// common::run_stdio(|input, out| writeln!(out, "{}", 2 * input.read::<i64>()));
/// ```
pub fn run_stdio(solve: impl Fn(&mut Scanner, &mut Output) + Sync) {
    let outcome = on_big_stack(|| {
        let mut out = Output::new(io::stdout());
        solve(&mut Scanner::new(io::stdin()), &mut out);
        out.flush();
    });
    if let Err(panic) = outcome {
        process::exit(if panic.is::<BadInput>() { 2 } else { 101 });
    }
}
