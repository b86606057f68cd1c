//! Buffered writing of a problem's output.

use std::fmt::{Arguments, Display};
use std::io::{self, BufWriter, Write};

/// Buffered output for `write!` and `writeln!`, which here need no import and return nothing.
///
/// A failed write ends the program with a message and exit status 1.
///
/// ```
/// let mut out = common::Output::new(std::io::stdout());
/// writeln!(out, "Case #{}:", 1);
/// out.list([3, 1, 2]);
/// out.flush();
/// ```
pub struct Output(BufWriter<Box<dyn Write>>);

impl Output {
    /// Output to standard output, a file or any other sink.
    pub fn new(sink: impl Write + 'static) -> Self {
        Self(BufWriter::with_capacity(1 << 16, Box::new(sink)))
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: Arguments) {
        check(self.0.write_fmt(text));
    }

    /// One line of items with spaces between.
    pub fn list<T: Display>(&mut self, items: impl IntoIterator<Item = T>) {
        for (index, item) in items.into_iter().enumerate() {
            write!(self, "{}{item}", if index > 0 { " " } else { "" });
        }
        writeln!(self);
    }

    /// Sends what is buffered: an interactive solution's question, before it reads the reply.
    pub fn flush(&mut self) {
        check(self.0.flush());
    }
}

fn check(written: io::Result<()>) {
    if let Err(error) = written {
        eprintln!("error: cannot write the output: {error}");
        std::process::exit(1);
    }
}
