//! Buffered writing of a problem's output.

use crate::buffer::{check, Buffer};
use crate::items::add_items;
use std::cell::RefCell;
use std::fmt::{self, Arguments, Display};
use std::io::{self, Write};
use std::rc::{Rc, Weak};

#[cfg(not(feature = "share-stdout"))]
const BUFFER_BYTES: usize = 1 << 17;
/// Nothing is held back, as the solution also prints or exits by other means.
#[cfg(feature = "share-stdout")]
const BUFFER_BYTES: usize = 0;

thread_local! {
    /// Every output of this thread, for a scanner to flush before it waits.
    static OUTPUTS: RefCell<Vec<Weak<RefCell<Buffer>>>> = const { RefCell::new(Vec::new()) };
}

/// Buffered output for `write!` and `writeln!`, which here need no import and return nothing.
///
/// It may be mixed with `println!` and `process::exit`. A failed write ends the program with a
/// message and exit status 1.
///
/// ```
/// # use common_runtime as common;
/// let mut out = common::Output::new(std::io::stdout());
/// writeln!(out, "Case #{}:", 1);
/// out.list([3, 1, 2]);
/// out.lines(["YES", "NO"]);
/// ```
pub struct Output(pub(super) Rc<RefCell<Buffer>>);

impl Output {
    /// Output to standard output, a file or any other sink.
    pub fn new(sink: impl Write + 'static) -> Self {
        #[cfg(feature = "local")]
        let capacity = if is_shared(&sink) { 0 } else { BUFFER_BYTES };
        #[cfg(not(feature = "local"))]
        let capacity = BUFFER_BYTES;
        let buffer = Rc::new(RefCell::new(Buffer::new(Box::new(sink), capacity)));
        OUTPUTS.with_borrow_mut(|outputs| {
            outputs.retain(|output| output.strong_count() > 0);
            outputs.push(Rc::downgrade(&buffer));
        });
        Self(buffer)
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: Arguments) {
        fmt::write(&mut *self.0.borrow_mut(), text).unwrap();
    }

    /// One line of items with spaces between. A float's -0 is printed as 0.
    pub fn list<T: Display>(&mut self, items: impl IntoIterator<Item = T>) {
        add_items(&self.0, items.into_iter(), Buffer::send_if_full);
        self.0.borrow_mut().end_line();
    }

    /// Each item on a line of its own.
    pub fn lines<T: Display>(&mut self, items: impl IntoIterator<Item = T>) {
        add_items(&self.0, items.into_iter(), Buffer::end_line);
    }

    /// Sends what is buffered. A scanner does so before it waits, and `main` at the end.
    pub fn flush(&mut self) {
        self.0.borrow_mut().flush();
    }
}

/// Whether nothing may be held back from this sink, as others write to it or the program may exit.
#[cfg(feature = "local")]
fn is_shared(sink: &dyn std::any::Any) -> bool {
    let used = crate::StreamUse::of_this_program();
    let is_stdout = sink.is::<io::Stdout>() || sink.is::<io::StdoutLock>();
    used.exits || is_stdout && (used.prints || used.writes)
}

/// Gives `value` back once this thread's outputs hold nothing. A submission that writes to an `Output`
/// passes the arguments of `print!`, `println!` and `process::exit` through this.
#[doc(hidden)]
pub fn after_output<T>(value: T) -> T {
    OUTPUTS.with_borrow(|outputs| {
        for output in outputs.iter().filter_map(Weak::upgrade) {
            match output.try_borrow_mut() {
                Ok(mut buffer) if !buffer.bytes.is_empty() => buffer.flush(),
                _ => {}
            }
        }
    });
    value
}

/// Sends all that this thread has written, by an `Output` or by `print!`.
pub fn flush_all() {
    for output in OUTPUTS.with_borrow(Vec::clone).iter().filter_map(Weak::upgrade) {
        if let Ok(mut buffer) = output.try_borrow_mut() {
            buffer.flush();
        }
    }
    check(io::stdout().flush());
}
