//! TopCoder's literals, strictly: `-3`, `1.0E-9`, `'c'`, `"text"`, `{1, 2}`.
//!
//! The forgiving reader is in `judge`, where it costs a submission nothing.

/// The text that is still to be read.
pub struct Reader<'a>(pub &'a str);

impl Reader<'_> {
    fn eat(&mut self, mark: char) -> bool {
        self.0 = self.0.trim_start();
        let Some(rest) = self.0.strip_prefix(mark) else { return false };
        self.0 = rest;
        true
    }

    pub(crate) fn expected(&self, what: &str) -> String {
        match self.0.split_whitespace().next() {
            Some(word) => format!("expected {what}, found `{word:.30}`"),
            None => format!("expected {what}, found nothing"),
        }
    }

    fn word<T: std::str::FromStr>(&mut self, what: &str) -> Result<T, String> {
        let text = self.0.trim_start();
        let end = text.find(|c: char| c.is_whitespace() || c == ',' || c == '}');
        let (word, rest) = text.split_at(end.unwrap_or(text.len()));
        let value = word.parse().map_err(|_| self.expected(what))?;
        self.0 = rest;
        Ok(value)
    }

    fn quoted(&mut self, quote: char) -> Result<String, String> {
        if !self.eat(quote) {
            return Err(self.expected(&format!("an opening {quote}")));
        }
        let (mut chars, mut text) = (self.0.chars(), String::new());
        while let Some(c) = chars.next() {
            if c == quote {
                self.0 = chars.as_str();
                return Ok(text);
            }
            text.extend(if c == '\\' { chars.next() } else { Some(c) });
        }
        Err(format!("the closing {quote} is missing"))
    }
}

fn quote(text: &str, quote: char) -> String {
    let mut out = String::from(quote);
    for c in text.chars() {
        if c == quote || c == '\\' || c == '\n' {
            out.push('\\');
        }
        out.push(c);
    }
    out.push(quote);
    out
}

/// A type that a class can take or return.
///
/// Reading a borrowed type (`&str`, `&[T]`) leaks it: a program reads one input and ends.
///
/// ```
/// use common_runtime::{Literal, Reader};
/// let grid = Vec::<Vec<f64>>::read(&mut Reader("{{1, 1e-9 }, {}}")).unwrap();
/// assert_eq!(grid.spell(), "{{1.0, 1.0E-9}, {}}");
/// ```
pub trait Literal: Sized {
    /// Takes one literal off the front of `input`.
    fn read(input: &mut Reader) -> Result<Self, String>;
    /// The canonical spelling.
    fn spell(&self) -> String;
}

macro_rules! words {
    ($($type:ty)*) => {$(
        impl Literal for $type {
            #[inline]
            fn read(input: &mut Reader) -> Result<Self, String> {
                input.word(stringify!($type))
            }
            fn spell(&self) -> String {
                self.to_string()
            }
        }
    )*};
}
words!(bool i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl Literal for f64 {
    #[inline]
    fn read(input: &mut Reader) -> Result<Self, String> {
        input.word("f64")
    }
    #[inline]
    fn spell(&self) -> String {
        if *self == 0.0 || (1e-3..1e7).contains(&self.abs()) {
            return format!("{self:?}");
        }
        let text = format!("{self:E}").replace("inf", "Infinity");
        text.replace('E', if text.contains('.') { "E" } else { ".0E" })
    }
}

impl Literal for char {
    fn read(input: &mut Reader) -> Result<Self, String> {
        let text = input.quoted('\'')?;
        text.parse().map_err(|_| format!("expected one character, found {text:?}"))
    }
    fn spell(&self) -> String {
        quote(&self.to_string(), '\'')
    }
}

impl Literal for String {
    fn read(input: &mut Reader) -> Result<Self, String> {
        input.quoted('"')
    }
    fn spell(&self) -> String {
        quote(self, '"')
    }
}

impl Literal for &str {
    fn read(input: &mut Reader) -> Result<Self, String> {
        Ok(String::read(input)?.leak())
    }
    fn spell(&self) -> String {
        quote(self, '"')
    }
}

impl<T: Literal> Literal for Vec<T> {
    fn read(input: &mut Reader) -> Result<Self, String> {
        if !input.eat('{') {
            return Err(input.expected("`{`"));
        }
        let mut items = Vec::new();
        while !input.eat('}') {
            if !items.is_empty() && !input.eat(',') {
                return Err(input.expected("`,` or `}`"));
            }
            items.push(T::read(input)?);
        }
        Ok(items)
    }
    fn spell(&self) -> String {
        self.as_slice().spell()
    }
}

impl<T: Literal> Literal for &[T] {
    fn read(input: &mut Reader) -> Result<Self, String> {
        Ok(Vec::read(input)?.leak())
    }
    fn spell(&self) -> String {
        let items: Vec<_> = self.iter().map(T::spell).collect();
        format!("{{{}}}", items.join(", "))
    }
}
