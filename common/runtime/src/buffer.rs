//! The text that an output has not sent yet, and the spaces between the words of its lines.

use crate::decimal::{spell, Room};
use std::fmt::{self, Display};
use std::io::{self, Write};

/// Unlike a `BufWriter`, it can take back its last bytes, such as the sign of a float's -0.
pub struct Buffer {
    pub bytes: Vec<u8>,
    sink: Box<dyn Write>,
    /// The bytes are sent once there are more than this.
    limit: usize,
    is_in_a_line: bool,
}

impl Buffer {
    pub fn new(sink: Box<dyn Write>, limit: usize) -> Self {
        Self { bytes: Vec::new(), sink, limit, is_in_a_line: false }
    }

    pub fn add_word(&mut self, word: &dyn Display) {
        self.start_word();
        fmt::write(self, format_args!("{word}")).unwrap();
    }

    #[inline]
    pub fn add_integer(&mut self, is_negative: bool, magnitude: u64) {
        self.start_word();
        self.bytes.extend_from_slice(spell(&mut Room::default(), is_negative, magnitude));
    }

    /// Adds a space if one is due.
    #[inline]
    pub fn start_word(&mut self) {
        if self.is_in_a_line {
            self.bytes.push(b' ');
            self.send_if_full();
        }
        self.is_in_a_line = true;
    }

    #[inline]
    pub fn end_line(&mut self) {
        self.is_in_a_line = false;
        self.bytes.push(b'\n');
        self.send_if_full();
    }

    #[inline]
    pub fn send_if_full(&mut self) {
        if self.bytes.len() > self.limit {
            self.send();
        }
    }

    #[cold]
    fn send(&mut self) {
        check(self.sink.write_all(&self.bytes));
        self.bytes.clear();
    }

    pub fn flush(&mut self) {
        self.send();
        check(self.sink.flush());
    }
}

impl fmt::Write for Buffer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // A whole copy of a long text would double its memory.
        for part in text.as_bytes().chunks(1 << 16) {
            self.bytes.extend_from_slice(part);
            self.send_if_full();
        }
        Ok(())
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        self.send();
    }
}

/// Ends the program if a write has failed.
pub fn check(written: io::Result<()>) {
    if let Err(error) = written {
        eprintln!("error: cannot write the output: {error}");
        std::process::exit(1);
    }
}
