//! Literals as typed values, for the tools. Submissions use the strict reader in `common`.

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

/// The types that a class's method takes and returns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub params: Vec<Type>,
    pub returns: Type,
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
