//! The program around a problem that reads text and prints text.

use crate::program::{refuse, run_to_end};
use crate::{Output, Scanner};
use std::fs::File;
use std::io;

/// The whole of such a problem's `main`: calls `solve` on a big stack and flushes what it wrote.
///
/// Input that the scanner cannot read gives exit status 2.
///
/// ```no_run
/// # use common_runtime as common;
/// common::run_stdio(|input, out| writeln!(out, "{}", 2 * input.read::<i64>()));
/// ```
pub fn run_stdio(solve: impl Fn(&mut Scanner, &mut Output) + Sync) {
    serve(solve, || (Scanner::new(io::stdin()), Output::new(io::stdout())));
}

/// Runs a solution as [`run_stdio`] does, on named files. `None` stands for the standard stream.
///
/// ```no_run
/// # use common_runtime as common;
/// common::run_files(Some("input.txt"), Some("output.txt"), |input, out| out.list([input.line()]));
/// ```
pub fn run_files(
    input: Option<&str>,
    output: Option<&str>,
    solve: impl Fn(&mut Scanner, &mut Output) + Sync,
) {
    let opened = |name: &str, file: io::Result<File>| {
        file.unwrap_or_else(|error| refuse("input", format!("cannot open {name}: {error}")))
    };
    serve(solve, || {
        let scanner = match input {
            Some(name) => Scanner::new(opened(name, File::open(name))),
            None => Scanner::new(io::stdin()),
        };
        let out = match output {
            Some(name) => Output::new(opened(name, File::create(name))),
            None => Output::new(io::stdout()),
        };
        (scanner, out)
    });
}

fn serve<Solve>(solve: Solve, open: impl Fn() -> (Scanner, Output) + Sync)
where
    Solve: Fn(&mut Scanner, &mut Output) + Sync,
{
    #[cfg(debug_assertions)]
    crate::report::calls::<Solve>();
    run_to_end(&|| {
        let (mut input, mut out) = open();
        solve(&mut input, &mut out);
        out.flush();
        #[cfg(debug_assertions)]
        crate::report::unread(&mut input);
    });
}
