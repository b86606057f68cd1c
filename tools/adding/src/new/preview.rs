//! What `just new --dry-run` prints.

use super::draft::{Draft, Example, Shape};
use serde_json::json;
use text::literal::{Type, Value};

pub fn to_json(draft: &Draft) -> serde_json::Value {
    match &draft.shape {
        Shape::Class { method, examples } => {
            let params = method.params.iter().map(|(name, of)| json!([name, topcoder_name(of)]));
            let examples = examples.iter().map(|Example { args, expected, .. }| {
                let args: Vec<_> = args.iter().map(Value::to_string).collect();
                json!({ "args": args, "expected": expected.to_string() })
            });
            json!({
                "class": draft.class,
                "method": method.name,
                "params": Vec::from_iter(params),
                "returns": topcoder_name(&method.returns),
                "examples": Vec::from_iter(examples),
            })
        }
        Shape::Stdio { samples } => {
            json!({ "class": draft.class, "method": draft.rust_method(), "params": [], "returns": null, "examples": samples })
        }
    }
}

/// The type as Java spells it.
fn topcoder_name(of: &Type) -> String {
    match of {
        Type::Integer { bits: ..=32, .. } => "int".to_string(),
        Type::Integer { .. } => "long".to_string(),
        Type::Double => "double".to_string(),
        Type::Char => "char".to_string(),
        Type::Bool => "boolean".to_string(),
        Type::Text => "String".to_string(),
        Type::Array(item) => topcoder_name(item) + "[]",
    }
}
