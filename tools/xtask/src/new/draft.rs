//! What every source is brought to: a problem that has no crate yet.

use super::names;
use judge::literal::{Type, Value};
use judge::settings::Settings;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// As the source spells it.
    pub class: String,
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
    /// Counted from 0, as TopCoder does.
    pub number: usize,
    pub args: Vec<Value>,
    pub expected: Value,
}

#[derive(Clone, Debug, PartialEq, serde::Deserialize, serde::Serialize)]
pub struct Sample {
    pub input: String,
    pub output: Option<String>,
}

/// Where a payload came from. It tells a problem sent twice from two problems of one name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub title: String,
    pub contest: String,
    pub url: String,
}

impl Draft {
    pub fn new(class: impl Into<String>, shape: Shape) -> Self {
        Self {
            class: class.into(),
            shape,
            settings: Settings::default(),
            origin: None,
            notes: Vec::new(),
        }
    }

    /// The method's name in the crate.
    pub fn rust_method(&self) -> String {
        match &self.shape {
            Shape::Class { method, .. } => names::snake(&method.name),
            Shape::Stdio { .. } => "solve".to_string(),
        }
    }

    /// What `--dry-run` prints.
    pub fn to_json(&self) -> serde_json::Value {
        use super::statement::topcoder_name;
        use serde_json::json;
        match &self.shape {
            Shape::Class { method, examples } => {
                let params =
                    method.params.iter().map(|(name, of)| json!([name, topcoder_name(of)]));
                let examples = examples.iter().map(|Example { args, expected, .. }| {
                    json!({ "args": Vec::from_iter(args.iter().map(Value::to_string)), "expected": expected.to_string() })
                });
                json!({
                    "class": self.class,
                    "method": method.name,
                    "params": Vec::from_iter(params),
                    "returns": topcoder_name(&method.returns),
                    "examples": Vec::from_iter(examples),
                })
            }
            Shape::Stdio { samples } => {
                json!({ "class": self.class, "method": self.rust_method(), "params": [], "returns": null, "examples": samples })
            }
        }
    }
}

impl Origin {
    /// As `[package.metadata.source]` holds it.
    pub fn fields(&self) -> [(&'static str, &str); 3] {
        [("title", &self.title), ("contest", &self.contest), ("url", &self.url)]
    }
}
