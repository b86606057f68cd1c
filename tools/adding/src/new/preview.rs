//! What `just new --dry-run` prints.

use super::draft::{Draft, Example, Shape};
use serde_json::json;
use text::literal::Type;

pub fn to_json(draft: &Draft) -> serde_json::Value {
    match &draft.shape {
        Shape::Class { method, examples } => {
            let notation = draft.notation();
            let type_name = if draft.is_from_a_stub() { Type::to_string } else { topcoder_name };
            let params = method.params.iter().map(|(name, of)| json!([name, type_name(of)]));
            let examples = examples.iter().map(|Example { args, expected, .. }| {
                let args: Vec<_> = args.iter().map(|arg| notation.spell(arg)).collect();
                json!({ "args": args, "expected": notation.spell(expected) })
            });
            json!({
                "class": draft.class,
                "method": method.name,
                "params": Vec::from_iter(params),
                "returns": type_name(&method.returns),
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
