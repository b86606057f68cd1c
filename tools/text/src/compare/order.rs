//! Arrays whose items may come in any order.

use crate::literal::Value;
use std::cmp::Ordering;

/// Which arrays of an answer may be in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AnyOrder {
    #[default]
    None,
    /// The answer's own items, as for a list of paths.
    Outer,
    /// The items of each array within it, as for a pair of sets.
    Inner,
    /// Both, as for a list of sets.
    Both,
}

impl AnyOrder {
    /// The answer with those arrays sorted, so that all its allowed orders become one.
    pub(super) fn sorted(self, mut answer: Value) -> Value {
        let Value::Array(items) = &mut answer else { return answer };
        if matches!(self, Self::Inner | Self::Both) {
            for item in items.iter_mut() {
                if let Value::Array(inner) = item {
                    inner.sort_by(compare);
                }
            }
        }
        if matches!(self, Self::Outer | Self::Both) {
            items.sort_by(compare);
        }
        answer
    }
}

/// Orders two values of one type.
fn compare(one: &Value, other: &Value) -> Ordering {
    match (one, other) {
        (
            Value::Integer { negative: true, magnitude: a },
            Value::Integer { negative: true, magnitude: b },
        ) => b.cmp(a),
        (
            Value::Integer { negative, magnitude: a },
            Value::Integer { negative: is_other_negative, magnitude: b },
        ) => is_other_negative.cmp(negative).then(a.cmp(b)),
        (Value::Double(a), Value::Double(b)) => a.total_cmp(b),
        (Value::Char(a), Value::Char(b)) => a.cmp(b),
        (Value::Bool(a), Value::Bool(b)) => a.cmp(b),
        (Value::Text(a), Value::Text(b)) => a.cmp(b),
        (Value::Array(a), Value::Array(b)) => {
            let first_difference =
                a.iter().zip(b).map(|(a, b)| compare(a, b)).find(|it| it.is_ne());
            first_difference.unwrap_or(a.len().cmp(&b.len()))
        }
        _ => Ordering::Equal,
    }
}
