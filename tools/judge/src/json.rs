//! The little JSON that the judge reads and writes.
//!
//! `serde_json` would be linked into each problem's tests, where its `PartialEq` for the integers
//! stops code such as `total == numbers.iter().sum()` from compiling.

pub(crate) use tinyjson::JsonValue as Json;

/// Looks into a value. What is missing, or of another type, reads as empty.
pub(crate) trait Look {
    fn field(&self, key: &str) -> &Json;
    fn items(&self) -> &[Json];
    fn text(&self) -> Option<&str>;

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.items().iter().filter_map(Look::text)
    }

    fn list(&self, key: &str) -> Vec<String> {
        self.field(key).texts().map(String::from).collect()
    }
}

impl Look for Json {
    fn field(&self, key: &str) -> &Json {
        static NULL: Json = Json::Null;
        match self {
            Self::Object(fields) => fields.get(key).unwrap_or(&NULL),
            _ => &NULL,
        }
    }

    fn items(&self) -> &[Json] {
        self.get::<Vec<Json>>().map_or(&[], Vec::as_slice)
    }

    fn text(&self) -> Option<&str> {
        self.get::<String>().map(String::as_str)
    }
}

pub(crate) fn string(text: impl ToString) -> Json {
    Json::String(text.to_string())
}

/// A string, or null. A number goes this way too if a double cannot hold it.
pub(crate) fn optional(text: Option<impl ToString>) -> Json {
    text.map_or(Json::Null, string)
}

pub(crate) fn count(number: usize) -> Json {
    Json::Number(number as f64)
}

pub(crate) fn strings(texts: impl IntoIterator<Item = impl ToString>) -> Json {
    Json::Array(texts.into_iter().map(string).collect())
}

/// An object on one line, with its fields in this order.
pub(crate) fn object(fields: &[(&str, Json)]) -> String {
    let spell = |(key, value): &(&str, Json)| {
        format!("\"{key}\":{}", value.stringify().unwrap_or_default())
    };
    format!("{{{}}}", fields.iter().map(spell).collect::<Vec<_>>().join(","))
}
