//! Literals as typed values, for the tools. Submissions use the strict reader in `common`.

mod json;
mod reader;

pub use reader::{is_space, Fault, Reader};

use common_runtime::Literal;
use std::fmt::{self, Display};

/// The type of a parameter or result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Integer { signed: bool, bits: u32 },
    Double,
    Char,
    Bool,
    Text,
    Array(Box<Type>),
}

impl Type {
    pub const INT: Self = Self::Integer { signed: true, bits: 32 };
    pub const LONG: Self = Self::Integer { signed: true, bits: 64 };

    /// An array of this type.
    pub fn array(self) -> Self {
        Self::Array(Box::new(self))
    }

    /// Its simplest literal.
    pub fn blank(&self) -> &'static str {
        match self {
            Self::Integer { .. } | Self::Double => "0",
            Self::Char => "'a'",
            Self::Bool => "false",
            Self::Text => "\"\"",
            Self::Array(_) => "{}",
        }
    }

    /// Types as a Rust tuple.
    pub fn tuple(types: &[Self]) -> String {
        let names: Vec<_> = types.iter().map(Self::to_string).collect();
        format!("({}{})", names.join(", "), if names.len() == 1 { "," } else { "" })
    }
}

/// The owned Rust type.
impl Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Integer { signed, bits } => {
                write!(f, "{}{bits}", if *signed { 'i' } else { 'u' })
            }
            Self::Double => f.write_str("f64"),
            Self::Char => f.write_str("char"),
            Self::Bool => f.write_str("bool"),
            Self::Text => f.write_str("String"),
            Self::Array(item) => write!(f, "Vec<{item}>"),
        }
    }
}

/// How a problem's cases write their values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    /// `{1, 2}` and `'c'`, where a backslash takes the next character literally. It is the canonical
    /// one, in which programs read and print.
    #[default]
    TopCoder,
    /// `[1,2]` and `"c"`, where `\n` is a line end, as on LeetCode.
    Json,
}

impl Notation {
    pub fn spell(self, value: &Value) -> String {
        match (self, value) {
            (Self::Json, Value::Char(c)) => json::quote(&c.to_string()),
            (Self::Json, Value::Text(text)) => json::quote(text),
            (Self::Json, Value::Array(items)) => {
                format!("[{}]", Vec::from_iter(items.iter().map(|item| self.spell(item))).join(","))
            }
            _ => value.to_string(),
        }
    }

    /// Canonical literals of these types in this notation, one to a line. Any other text is left as it is.
    fn respell(self, canonical: &str, types: &[Type]) -> String {
        if self == Self::TopCoder {
            return canonical.to_string();
        }
        let mut reader = Reader::new(canonical);
        let lines = types.iter().map(|of| Ok(self.spell(&reader.value(of)?) + "\n"));
        lines.collect::<Result<String, Fault>>().unwrap_or_else(|_| canonical.to_string())
    }
}

/// The types that a class's method takes and returns, and how its cases write them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub params: Vec<Type>,
    pub returns: Type,
    pub notation: Notation,
}

impl Signature {
    /// A signature in the canonical notation.
    pub fn new(params: Vec<Type>, returns: Type) -> Self {
        Self { params, returns, notation: Notation::TopCoder }
    }

    /// A canonical input as the cases write it, with a line for each argument.
    pub fn spell_input(&self, canonical: &str) -> String {
        self.notation.respell(canonical, &self.params)
    }

    /// A canonical answer as the cases write it.
    pub fn spell_answer(&self, canonical: &str) -> String {
        self.notation.respell(canonical, std::slice::from_ref(&self.returns)).trim_end().to_string()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Zero is never negative.
    Integer {
        negative: bool,
        magnitude: u128,
    },
    Double(f64),
    Char(char),
    Bool(bool),
    Text(String),
    Array(Vec<Value>),
}

impl Value {
    /// Reads all of `text` as one literal.
    pub fn parse(text: &str, of: &Type) -> Result<Self, Fault> {
        let mut reader = Reader::new(text);
        let value = reader.value(of)?;
        reader.skip_space();
        match reader.rest() {
            "" => Ok(value),
            _ => Err(reader.expected("nothing more")),
        }
    }
}

/// The canonical spelling, which `common` reads.
impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Integer { negative: true, magnitude } => write!(f, "-{magnitude}"),
            Self::Integer { negative: false, magnitude } => write!(f, "{magnitude}"),
            Self::Double(number) => f.write_str(&number.spell()),
            Self::Char(c) => f.write_str(&c.spell()),
            Self::Bool(truth) => write!(f, "{truth}"),
            Self::Text(text) => f.write_str(&text.spell()),
            Self::Array(items) => {
                f.write_str("{")?;
                for (index, item) in items.iter().enumerate() {
                    write!(f, "{}{item}", if index > 0 { ", " } else { "" })?;
                }
                f.write_str("}")
            }
        }
    }
}
