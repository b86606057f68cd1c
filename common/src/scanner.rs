//! Typed, buffered reading of a problem's input.

use crate::digits;
use std::io::{ErrorKind, Read};
use std::panic::{self, Location};

/// What a scanner unwinds with after it has reported bad input.
pub(crate) struct BadInput;

/// Reads tokens and lines. It asks its source for more only when it must, so it suits interactive
/// problems too.
///
/// On a bad token or an early end of input it says on standard error what was expected and where,
/// and unwinds; [`run_stdio`](crate::run_stdio) then exits with status 2.
///
/// ```
/// let mut input = common::Scanner::new(&b"2 word\n10 -20\na whole line\n#.\n.#\n"[..]);
/// let (n, word): (usize, String) = input.read();
/// assert_eq!((word.as_str(), input.vec::<i64>(n)), ("word", vec![10, -20]));
/// assert_eq!(input.line(), "a whole line");
/// assert_eq!(input.byte_grid(n), [b"#.", b".#"]);
/// assert!(input.at_end());
/// ```
pub struct Scanner {
    source: Box<dyn Read>,
    /// `buffer[start..end]` is still to be read.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The line on which the buffer begins.
    first_line: usize,
    after_token: bool,
    /// The white space that is known to follow `buffer[start]`, a bit to a byte; 0 if none is.
    gaps: u64,
}

impl Scanner {
    /// A scanner over standard input, a file or any other source.
    pub fn new(source: impl Read + 'static) -> Self {
        let (source, buffer) = (Box::new(source), vec![0; 1 << 16]);
        Self { source, buffer, start: 0, end: 0, first_line: 1, after_token: false, gaps: 0 }
    }

    /// A number, a `char`, a word as a `String`, or a tuple of those.
    #[track_caller]
    pub fn read<T: Scan>(&mut self) -> T {
        T::scan(self)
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
        let blank = self.span(|byte| byte <= b' ');
        self.start + blank == self.end
    }

    /// How many of the next bytes belong, reading more until one does not or the input ends.
    fn span(&mut self, belongs: impl Fn(u8) -> bool) -> usize {
        let mut length = 0;
        self.gaps = 0;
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
        // Counting in bytes, a chunk at a time, lets this vectorise.
        let count = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
        let chunks = self.buffer[..self.start].chunks(128);
        self.first_line + chunks.map(|chunk| usize::from(count(chunk))).sum::<usize>()
    }

    #[inline(never)]
    #[track_caller]
    fn token<T>(&mut self, what: &str, parse: impl Fn(&[u8]) -> Option<T>) -> T {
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

    /// The usual integer, fast: one that fits an `i64` and lies well inside the buffer. Anything
    /// else is left for `token`.
    #[inline]
    fn quick_integer<T: TryFrom<i64>>(&mut self) -> Option<T> {
        loop {
            // The token starts at 32, with room before it to read its digits from their end.
            let window: &[u8; 96] =
                self.buffer[..self.end].get(self.start.wrapping_sub(31)..)?.first_chunk()?;
            if self.gaps == 0 && window[31] <= b' ' {
                self.gaps = digits::gaps(window.last_chunk()?);
            }
            let length = self.gaps.trailing_zeros() as usize;
            let negative = window[32] == b'-';
            let part = |at: usize, count| digits::value(window[at..].first_chunk()?, count);
            let magnitude = match length - usize::from(negative) {
                count @ 1..=16 => part(length + 16, count)?,
                count @ 17..=19 => part(length, count - 16)?
                    .checked_mul(10_i64.pow(16))?
                    .checked_add(part(length + 16, 16)?)?,
                0 if !negative => {
                    (self.start, self.gaps) = (self.start + 1, self.gaps >> 1);
                    continue;
                }
                _ => return None,
            };
            let value = T::try_from(if negative { -magnitude } else { magnitude }).ok()?;
            (self.start, self.gaps) = (self.start + length + 1, self.gaps >> (length + 1));
            self.after_token = true;
            return Some(value);
        }
    }

    #[cold]
    #[track_caller]
    fn fail(&self, what: &str, found: &str) -> ! {
        let (line, caller) = (self.line_number(), Location::caller());
        eprintln!("error: input line {line}: expected {what}, found {found} (read at {caller})");
        panic::resume_unwind(Box::new(BadInput))
    }
}

/// A type that a [`Scanner`] can read.
///
/// ```
/// use common::{Scan, Scanner};
/// struct Index(usize);
/// impl Scan for Index {
///     fn scan(input: &mut Scanner) -> Self {
///         Index(input.read::<usize>() - 1)
///     }
/// }
/// assert_eq!(Scanner::new(&b"5"[..]).read::<Index>().0, 4);
/// ```
pub trait Scan: Sized {
    /// Reads one value.
    #[track_caller]
    fn scan(input: &mut Scanner) -> Self;
}

fn parse<T: std::str::FromStr>(token: &[u8]) -> Option<T> {
    std::str::from_utf8(token).ok()?.parse().ok()
}

macro_rules! scan {
    (integers $($type:ty)*) => {$(
        impl Scan for $type {
            #[inline]
            fn scan(input: &mut Scanner) -> Self {
                match input.quick_integer() {
                    Some(value) => value,
                    None => input.token(stringify!($type), parse),
                }
            }
        }
    )*};
    (words $($type:ty)*) => {$(
        impl Scan for $type {
            fn scan(input: &mut Scanner) -> Self {
                input.token(stringify!($type), parse)
            }
        }
    )*};
    (tuples $(($($item:ident)*))*) => {$(
        impl<$($item: Scan),*> Scan for ($($item,)*) {
            fn scan(input: &mut Scanner) -> Self {
                ($($item::scan(input),)*)
            }
        }
    )*};
}
scan!(integers i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
scan!(words f32 f64 char String);
scan!(tuples (A B) (A B C) (A B C D) (A B C D E) (A B C D E F));
