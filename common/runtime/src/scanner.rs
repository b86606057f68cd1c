//! Typed, buffered reading of a problem's input.

use crate::digits::leading_number;
#[cfg(feature = "share-stdin")]
use crate::shared_stdin;
use crate::{output, program, Scan};
use std::io::{Cursor, ErrorKind, Read};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::panic::Location;
use std::str::{from_utf8, FromStr};

const BUFFER_BYTES: usize = 1 << 17;

/// Reads tokens and lines. It asks its source for more only when it must, and first flushes every
/// [`Output`](crate::Output), so an interactive solution needs no flush of its own.
///
/// On a bad token or an early end of input it says on standard error what was expected and where,
/// and unwinds; [`run_stdio`](crate::run_stdio) then exits with status 2.
///
/// ```
/// # use common_runtime as common;
/// let mut input = common::Scanner::from("2 word\n10 -20\na whole line\n#.\n.#\n");
/// let (n, word): (usize, String) = input.read();
/// assert_eq!((word.as_str(), input.vec::<i64>(n)), ("word", vec![10, -20]));
/// assert_eq!(input.line(), "a whole line");
/// assert_eq!(input.byte_grid(n), [b"#.", b".#"]);
/// assert!(input.at_end());
/// ```
pub struct Scanner {
    source: Box<dyn Read>,
    /// What messages call the source.
    name: &'static str,
    /// `buffer[start..end]` is still to be read.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The line on which the buffer begins.
    first_line: usize,
    after_token: bool,
    #[cfg(feature = "share-stdin")]
    shares_stdin: bool,
}

impl Scanner {
    /// A scanner over standard input, a file or any other source.
    pub fn new(source: impl Read + 'static) -> Self {
        Self::named("input", source)
    }

    /// A scanner whose messages call its source by this name.
    #[doc(hidden)]
    pub fn named(name: &'static str, source: impl Read + 'static) -> Self {
        #[cfg(feature = "share-stdin")]
        if shared_stdin::is_shared(&source) {
            return Self { shares_stdin: true, ..Self::named(name, shared_stdin::WordByWord) };
        }
        Self {
            source: Box::new(source),
            name,
            buffer: vec![0; BUFFER_BYTES],
            start: 0,
            end: 0,
            first_line: 1,
            after_token: false,
            #[cfg(feature = "share-stdin")]
            shares_stdin: false,
        }
    }

    /// A number, a `char`, a word as a `String` or `Vec<char>`, or a tuple or array of those.
    #[track_caller]
    pub fn read<T: Scan>(&mut self) -> T {
        T::scan(self)
    }

    /// Reads the number of tests, and counts them from 1: `for _ in input.tests() { .. }`.
    #[track_caller]
    pub fn tests(&mut self) -> RangeInclusive<usize> {
        1..=self.read()
    }

    /// An index that the input counts from 1, counted from 0.
    #[track_caller]
    pub fn index(&mut self) -> usize {
        match self.quick_integer(|number| usize::try_from(number).ok()?.checked_sub(1)) {
            Some(index) => index,
            None => self.parse::<NonZeroUsize>("an index from 1").get() - 1,
        }
    }

    /// `count` indices that the input counts from 1, counted from 0.
    #[track_caller]
    pub fn indices(&mut self, count: usize) -> Vec<usize> {
        let mut indices = Vec::new();
        for _ in 0..count {
            indices.push(self.index());
        }
        indices
    }

    /// `count` values.
    #[track_caller]
    pub fn vec<T: Scan>(&mut self, count: usize) -> Vec<T> {
        // A count that was itself misread should end in a message, not in a huge allocation.
        let mut items = Vec::with_capacity(count.min(1 << 24));
        for _ in 0..count {
            items.push(T::scan(self));
        }
        items
    }

    /// `rows` vectors of `columns` values.
    #[track_caller]
    pub fn grid<T: Scan>(&mut self, rows: usize, columns: usize) -> Vec<Vec<T>> {
        let mut grid = Vec::new();
        for _ in 0..rows {
            grid.push(self.vec(columns));
        }
        grid
    }

    /// A word as any type that can be parsed. A message on a bad one says that `what` was expected.
    #[track_caller]
    pub fn parse<T: FromStr>(&mut self, what: &str) -> T {
        self.token(what, |token| from_utf8(token).ok()?.parse().ok())
    }

    /// A word as bytes.
    #[track_caller]
    pub fn bytes(&mut self) -> Vec<u8> {
        self.token("a word", |word| Some(word.to_vec()))
    }

    /// `rows` words as bytes: a map drawn in characters.
    #[track_caller]
    pub fn byte_grid(&mut self, rows: usize) -> Vec<Vec<u8>> {
        let mut grid = Vec::new();
        for _ in 0..rows {
            grid.push(self.bytes());
        }
        grid
    }

    /// A word as characters.
    #[track_caller]
    pub fn chars(&mut self) -> Vec<char> {
        self.read()
    }

    /// `rows` words as characters.
    #[track_caller]
    pub fn char_grid(&mut self, rows: usize) -> Vec<Vec<char>> {
        self.vec(rows)
    }

    /// A line without its line end. After a token it is the rest of the token's line, or the next
    /// line if that rest is blank.
    #[track_caller]
    pub fn line(&mut self) -> String {
        loop {
            let length = self.span(|byte| byte != b'\n');
            if self.start == self.end {
                self.fail("a line", "the end of the input");
            }
            let line = String::from_utf8_lossy(&self.buffer[self.start..][..length]);
            self.start = self.end.min(self.start + length + 1);
            if !(std::mem::take(&mut self.after_token) && line.trim().is_empty()) {
                return line.trim_end_matches('\r').to_string();
            }
        }
    }

    /// Whether only white space is left. It consumes nothing.
    pub fn at_end(&mut self) -> bool {
        #[cfg(feature = "share-stdin")]
        while self.shares_stdin && self.buffer[self.start..self.end].iter().all(|&it| it <= b' ') {
            output::flush_all();
            if shared_stdin::is_at_a_word() {
                return false;
            }
            if !self.refill() {
                return true;
            }
        }
        let blank = self.span(|byte| byte <= b' ');
        self.start + blank == self.end
    }

    /// How many of the next bytes belong, reading more until one does not or the input ends.
    fn span(&mut self, belongs: impl Fn(u8) -> bool) -> usize {
        let mut length = 0;
        loop {
            let unseen = &self.buffer[self.start + length..self.end];
            length += unseen.iter().take_while(|&&byte| belongs(byte)).count();
            if self.start + length < self.end || !self.refill() {
                return length;
            }
        }
    }

    #[cold]
    fn refill(&mut self) -> bool {
        output::flush_all();
        self.first_line = self.line_number();
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        if self.end == self.buffer.len() {
            self.buffer.resize(2 * self.end, 0);
        }
        loop {
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(count) => {
                    self.end += count;
                    return count > 0;
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => self.fail("more input", &error.to_string()),
            }
        }
    }

    fn line_number(&self) -> usize {
        // A count that fits a byte is the quickest to take.
        let count = |part: &[u8]| part.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
        let parts = self.buffer[..self.start].chunks(128);
        self.first_line + parts.map(|part| usize::from(count(part))).sum::<usize>()
    }

    #[inline(never)]
    #[track_caller]
    pub(super) fn token<T>(&mut self, what: &str, parse: impl Fn(&[u8]) -> Option<T>) -> T {
        self.start += self.span(|byte| byte <= b' ');
        let length = self.span(|byte| byte > b' ');
        let token = &self.buffer[self.start..][..length];
        match parse(token) {
            _ if length == 0 => self.fail(what, "the end of the input"),
            None => self.fail(what, &format!("`{:.40}`", String::from_utf8_lossy(token))),
            Some(value) => {
                (self.start, self.after_token) = (self.start + length, true);
                value
            }
        }
    }

    /// The usual integer, fast: one that fits an `i64`, suits `convert` and lies well inside the
    /// buffer. Anything else is left for `token`.
    #[inline]
    pub(super) fn quick_integer<T>(&mut self, convert: impl Fn(i64) -> Option<T>) -> Option<T> {
        let unread = &self.buffer[self.start..self.end];
        let blank = unread.iter().position(|&byte| byte > b' ')?;
        let is_negative = unread[blank] == b'-';
        let first_digit = blank + usize::from(is_negative);
        let text = &unread[first_digit..];
        let (magnitude, digits) = leading_number(text)?;
        // Whether `-0` is a number depends on the type, which `token` knows.
        if digits == 0 || text[digits] > b' ' || magnitude < i64::from(is_negative) {
            return None;
        }
        let value = convert(if is_negative { -magnitude } else { magnitude })?;
        (self.start, self.after_token) = (self.start + first_digit + digits, true);
        Some(value)
    }

    #[cold]
    #[track_caller]
    fn fail(&self, what: &str, found: &str) -> ! {
        let (name, line, caller) = (self.name, self.line_number(), Location::caller());
        let why = format!("{name} line {line}: expected {what}, found {found} (read at {caller})");
        program::refuse(name, why)
    }
}

/// A scanner over a copy of the text.
impl From<&str> for Scanner {
    fn from(text: &str) -> Self {
        Self::new(Cursor::new(text.to_string()))
    }
}
