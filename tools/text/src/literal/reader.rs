//! The forgiving literal reader. The wanted type drives it, so input cannot nest deeper than that.

use super::{json, Notation, Type, Value};
use crate::clip;

/// Why reading stopped, and at which byte.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub offset: usize,
    pub cause: String,
}

impl Fault {
    /// This fault, said to be in a part of the text.
    pub fn within(self, part: &str) -> Self {
        Self { cause: format!("{part} {}", self.cause), ..self }
    }
}

/// White space, with the invisible characters that pastes bring along.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// A position in a text that holds literals.
#[derive(Clone)]
pub struct Reader<'a> {
    text: &'a str,
    offset: usize,
    wrapped: bool,
    notation: Notation,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::in_notation(text, Notation::TopCoder)
    }

    pub fn in_notation(text: &'a str, notation: Notation) -> Self {
        Self { text, offset: 0, wrapped: false, notation }
    }

    /// A reader of hard-wrapped text, where a line may break inside a string or an array's number.
    pub fn wrapped(text: &'a str) -> Self {
        Self { wrapped: true, ..Self::new(text) }
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// What is left of the current line.
    pub fn line(&self) -> &'a str {
        self.rest().split('\n').next().unwrap_or_default()
    }

    pub fn advance(&mut self, bytes: usize) {
        self.offset = self.text.len().min(self.offset + bytes);
    }

    /// Moves to the start of the next line.
    pub fn skip_line(&mut self) {
        self.advance(self.line().len() + 1);
    }

    /// Skips white space and `#` comments.
    pub fn skip_space(&mut self) {
        loop {
            self.offset = self.text.len() - self.rest().trim_start_matches(is_space).len();
            if !self.rest().starts_with('#') {
                return;
            }
            self.skip_line();
        }
    }

    /// Skips white space and comments, but not a lone `#` that can be the next value.
    pub fn skip_space_before(&mut self, next: &Type) {
        let unspaced = self.rest().trim_start_matches(is_space);
        let mut after = self.clone();
        after.offset = self.text.len() - unspaced.len();
        // A quoted character after it shows that it is a comment all the same.
        let stands_alone = |rest: &str| rest.chars().take_while(|&c| c != '\n').all(is_space);
        let is_value = *next == Type::Char && unspaced.strip_prefix('#').is_some_and(stands_alone);
        let is_followed = || {
            let mut later = after.clone();
            later.skip_space();
            later.rest().starts_with(['\'', '‘']) && !self.wrapped
        };
        if is_value && !is_followed() {
            *self = after;
        } else {
            self.skip_space();
        }
    }

    /// Takes the next character if it is one of `marks`.
    pub fn eat(&mut self, marks: &[char]) -> bool {
        let found = self.rest().chars().next().filter(|c| marks.contains(c));
        found.inspect(|mark| self.advance(mark.len_utf8())).is_some()
    }

    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault { offset: self.offset, cause: cause.into() }
    }

    pub fn expected(&self, what: impl std::fmt::Display) -> Fault {
        match self.line().trim_matches(is_space) {
            "" => self.fault(format!("expected {what}, found nothing")),
            line => self.fault(format!("expected {what}, found `{}`", clip(line, 30))),
        }
    }

    /// Reads the next literal.
    pub fn value(&mut self, of: &Type) -> Result<Value, Fault> {
        self.nested_value(of, false)
    }

    fn nested_value(&mut self, of: &Type, in_array: bool) -> Result<Value, Fault> {
        self.skip_space_before(of);
        let start = self.clone();
        let value = match of {
            Type::Array(item) => self.array(item)?.map(Value::Array),
            Type::Text => self.quoted('"', ['“', '”'])?.map(Value::Text),
            Type::Char => self.character(in_array)?.map(Value::Char),
            Type::Bool => self.word(in_array).to_lowercase().parse().ok().map(Value::Bool),
            Type::Double => double(&self.word(in_array)).map(Value::Double),
            Type::Integer { signed, bits } => {
                let word = self.word(in_array);
                // An old statement may write an integer's bits, which must not be read as decimal.
                if self.notation == Notation::Json && word.len() > 1 && word.starts_with('0') {
                    return Err(start.expected(of));
                }
                let out_of_range = || format!("{} is out of range for {of}", clip(&word, 45));
                integer(&word, *signed, *bits).map_err(|OutOfRange| start.fault(out_of_range()))?
            }
        };
        value.ok_or_else(|| start.expected(of))
    }

    fn array(&mut self, item: &Type) -> Result<Option<Vec<Value>>, Fault> {
        let Some(close) = [('{', '}'), ('[', ']')].iter().find(|pair| self.eat(&[pair.0])) else {
            return Ok(None);
        };
        let mut items = Vec::new();
        loop {
            self.skip_space();
            if self.eat(&[close.1]) {
                return Ok(Some(items));
            }
            items.push(self.nested_value(item, true)?);
            self.skip_space();
            if !self.eat(&[',', '，']) && !self.rest().starts_with(close.1) {
                return Err(self.expected(format_args!("`,` or `{}`", close.1)));
            }
        }
    }

    /// A character in quotes, or one that stands alone without them.
    fn character(&mut self, in_array: bool) -> Result<Option<char>, Fault> {
        if self.notation == Notation::Json && self.rest().starts_with(['"', '“']) {
            return Ok(self.quoted('"', ['“', '”'])?.and_then(|text| text.parse().ok()));
        }
        // To find the end of the line first would take quadratic time on a grid that is all on one.
        let mut chars = self.rest().chars().take_while(|&c| c != '\n');
        let ends_it = |c: char| is_space(c) || c == ',' || in_array && "}]".contains(c);
        let bare = chars.next().filter(|&c| !in_array || !ends_it(c));
        // A quote starts a literal, unless it is all that the line has.
        let stands_alone = match bare {
            Some('\'' | '‘' | '’') => chars.all(is_space),
            _ => chars.next().is_none_or(ends_it),
        };
        match bare {
            Some(bare) if stands_alone => {
                self.advance(bare.len_utf8());
                Ok(Some(bare))
            }
            _ => Ok(self.quoted('\'', ['‘', '’'])?.and_then(|text| text.parse().ok())),
        }
    }

    /// A string opened by a curly quote may close with either kind; one opened by a straight quote
    /// keeps the curly ones inside it.
    fn quoted(&mut self, straight: char, curly: [char; 2]) -> Result<Option<String>, Fault> {
        let start = self.clone();
        let closers = if self.eat(&[straight]) {
            [straight; 2]
        } else if self.eat(&curly) {
            [straight, curly[1]]
        } else {
            return Ok(None);
        };
        let mut text = String::new();
        let mut chars = self.rest().char_indices().filter(|(_, c)| !(start.wrapped && *c == '\n'));
        while let Some((index, c)) = chars.next() {
            match c {
                '\n' => break,
                '\\' => text.extend(chars.next().map(|(_, escaped)| escaped)),
                _ if closers.contains(&c) => {
                    if self.notation == Notation::Json {
                        text = json::unescape(&self.rest()[..index]).map_err(|escape| {
                            start.fault(format!("`{}` is not an escape of JSON", clip(escape, 6)))
                        })?;
                    }
                    self.advance(index + c.len_utf8());
                    return Ok(Some(text));
                }
                _ => text.push(c),
            }
        }
        Err(start.fault(format!("the closing {straight} is missing")))
    }

    fn word(&mut self, in_array: bool) -> String {
        let joins = self.wrapped && in_array;
        let belongs = |c: char| c.is_alphanumeric() || "+-−._".contains(c) || (joins && c == '\n');
        let mut word = self.rest().split(|c| !belongs(c)).next().unwrap_or_default();
        if self.notation == Notation::Json {
            // A full stop may follow, or Chinese with no space before it.
            word = word.split(|c: char| !c.is_ascii() && c != '−').next().unwrap_or_default();
            word = word.strip_suffix('.').unwrap_or(word);
        }
        self.advance(word.len());
        word.chars().filter(|&c| c != '\n').map(|c| if c == '−' { '-' } else { c }).collect()
    }
}

struct OutOfRange;

fn integer(word: &str, signed: bool, bits: u32) -> Result<Option<Value>, OutOfRange> {
    let bare = ["LL", "ll", "L", "l"].iter().find_map(|suffix| word.strip_suffix(suffix));
    let word = bare.unwrap_or(word);
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(None);
    }
    let magnitude: u128 = digits.parse().map_err(|_| OutOfRange)?;
    let negative = word.starts_with('-') && magnitude > 0;
    let max = u128::MAX >> (128 - bits + u32::from(signed));
    let fits = if negative { signed && magnitude - 1 <= max } else { magnitude <= max };
    fits.then_some(Some(Value::Integer { negative, magnitude })).ok_or(OutOfRange)
}

/// `1e999` is refused rather than rounded to infinity.
fn double(word: &str) -> Option<f64> {
    let number: f64 = word.parse().ok()?;
    (number.is_finite() || !word.contains(|c: char| c.is_ascii_digit())).then_some(number)
}
