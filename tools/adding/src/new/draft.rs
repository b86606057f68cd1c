//! What every source is brought to: a problem that has no crate yet.

use super::names;
use text::literal::{Notation, Type, Value};
use workspace::settings::Settings;
use workspace::Origin;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// The class's name, as the source spells it.
    pub class: String,
    /// What its crate is named after, where many problems share its class.
    pub name: Option<String>,
    pub shape: Shape,
    pub settings: Settings,
    pub origin: Option<Origin>,
    /// What the user should know of it: what was left out, and what is not supported.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Class { method: Method, examples: Vec<Example> },
    Stdio { samples: Vec<Sample> },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Method {
    pub name: String,
    pub params: Vec<(String, Type)>,
    pub returns: Type,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    /// Counted as its site does: from 0 on TopCoder, and from 1 on LeetCode.
    pub number: usize,
    pub args: Vec<Value>,
    pub expected: Value,
}

#[derive(Clone, Debug, PartialEq, serde::Deserialize, serde::Serialize)]
pub struct Sample {
    pub input: String,
    pub output: Option<String>,
}

impl Draft {
    pub fn new(class: impl Into<String>, shape: Shape) -> Self {
        Self {
            class: class.into(),
            name: None,
            shape,
            settings: Settings::default(),
            origin: None,
            notes: Vec::new(),
        }
    }

    /// Whether a judge's driver calls the method, which must then keep its name and its types.
    pub fn is_from_a_stub(&self) -> bool {
        self.settings.stub.is_some()
    }

    /// How a class's examples are written.
    pub fn notation(&self) -> Notation {
        if self.is_from_a_stub() {
            Notation::Json
        } else {
            Notation::TopCoder
        }
    }

    /// The method's name in the crate.
    pub fn rust_method(&self) -> String {
        match &self.shape {
            Shape::Class { method, .. } if self.is_from_a_stub() => method.name.clone(),
            Shape::Class { method, .. } => names::snake(&method.name),
            Shape::Stdio { .. } => "solve".to_string(),
        }
    }
}
