//! Buffered writing of a problem's output.

use crate::decimal::{self, Decimal, Room};
use std::cell::RefCell;
use std::fmt::{Arguments, Display};
use std::io::{self, BufWriter, Write};
use std::rc::{Rc, Weak};

#[cfg(not(feature = "share-stdout"))]
const BUFFER_BYTES: usize = 1 << 16;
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
pub struct Output(Rc<RefCell<Buffer>>);

type Buffer = BufWriter<Box<dyn Write>>;

impl Output {
    /// Output to standard output, a file or any other sink.
    pub fn new(sink: impl Write + 'static) -> Self {
        #[cfg(feature = "local")]
        let capacity = if is_shared(&sink) { 0 } else { BUFFER_BYTES };
        #[cfg(not(feature = "local"))]
        let capacity = BUFFER_BYTES;
        let buffer = Rc::new(RefCell::new(Buffer::with_capacity(capacity, Box::new(sink))));
        OUTPUTS.with_borrow_mut(|outputs| {
            outputs.retain(|output| output.strong_count() > 0);
            outputs.push(Rc::downgrade(&buffer));
        });
        Self(buffer)
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: Arguments) {
        check(self.0.borrow_mut().write_fmt(text));
    }

    /// One line of items with spaces between. A float's -0 is printed as 0.
    pub fn list<T: Display>(&mut self, items: impl IntoIterator<Item = T>) {
        let mut text = String::new();
        self.line_of(items, |buffer, item| add_item(buffer, item, &mut text));
    }

    /// One line of integers with spaces between, several times as fast as by `list`.
    #[inline]
    pub fn numbers<T: Decimal>(&mut self, numbers: impl IntoIterator<Item = T>) {
        self.line_of(numbers, add_number);
    }

    /// One integer on a line of its own, several times as fast as by `writeln!`.
    #[inline]
    pub fn number(&mut self, number: impl Decimal) {
        let mut buffer = self.0.borrow_mut();
        add_number(&mut buffer, number);
        check(buffer.write_all(b"\n"));
    }

    /// The iterator may read input, and so flush: the buffer is not held across it.
    #[inline]
    fn line_of<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut add: impl FnMut(&mut Buffer, T),
    ) {
        for (index, item) in items.into_iter().enumerate() {
            let mut buffer = self.0.borrow_mut();
            if index > 0 {
                check(buffer.write_all(b" "));
            }
            add(&mut buffer, item);
        }
        check(self.0.borrow_mut().write_all(b"\n"));
    }

    /// Each item on a line of its own.
    pub fn lines<T: Display>(&mut self, items: impl IntoIterator<Item = T>) {
        let mut text = String::new();
        for item in items {
            let mut buffer = self.0.borrow_mut();
            add_item(&mut buffer, item, &mut text);
            check(buffer.write_all(b"\n"));
        }
    }

    /// Sends what is buffered. A scanner does so before it waits, and `main` at the end.
    pub fn flush(&mut self) {
        check(self.0.borrow_mut().flush());
    }
}

/// Writes an item by way of `text`, which is kept to spare allocations. Of the items that read `-0`, only
/// a float gains a place when asked to. A larger item is not asked, as some can be displayed only once.
fn add_item(buffer: &mut Buffer, item: impl Display, text: &mut String) {
    text.clear();
    std::fmt::write(text, format_args!("{item}")).unwrap();
    let may_be_float = std::mem::size_of_val(&item) <= std::mem::size_of::<f64>();
    let is_minus_zero = may_be_float && text == "-0" && format!("{item:.1}") == "-0.0";
    check(buffer.write_all(if is_minus_zero { b"0" } else { text.as_bytes() }));
}

#[inline]
fn add_number(buffer: &mut Buffer, number: impl Decimal) {
    check(buffer.write_all(decimal::spell(&mut Room::default(), number)));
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
                Ok(mut buffer) if !buffer.buffer().is_empty() => check(buffer.flush()),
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
            check(buffer.flush());
        }
    }
    check(io::stdout().flush());
}

#[inline]
fn check(written: io::Result<()>) {
    if let Err(error) = written {
        eprintln!("error: cannot write the output: {error}");
        std::process::exit(1);
    }
}
