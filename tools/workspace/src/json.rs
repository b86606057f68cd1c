//! The little JSON that the tools read and write.
//!
//! `serde_json` would be linked into each problem's tests, where its `PartialEq` for the integers
//! stops code such as `total == numbers.iter().sum()` from compiling. Its derive needs `syn`, too.

use std::path::PathBuf;
use std::time::Duration;
pub use tinyjson::JsonValue as Json;

/// A type with a form in JSON. [`record!`](crate::record) gives a struct or an enum one.
pub trait Record: Sized {
    fn to_json(&self) -> Json;
    fn from_json(json: &Json) -> Option<Self>;

    /// The JSON text, on one line.
    fn to_text(&self) -> String {
        self.to_json().stringify().unwrap_or_default()
    }

    fn from_text(text: &str) -> Option<Self> {
        Self::from_json(&text.parse().ok()?)
    }
}

/// Declares structs, or an enum of named fields, as [`Record`]s. Each field is a key of the same
/// name, and other keys are ignored.
#[macro_export]
macro_rules! record {
    ($($(#[$meta:meta])* $public:vis struct $name:ident {
        $($(#[$field_meta:meta])* $field_public:vis $field:ident: $type:ty,)*
    })*) => {$(
        $(#[$meta])* $public struct $name { $($(#[$field_meta])* $field_public $field: $type,)* }
        impl $crate::json::Record for $name {
            fn to_json(&self) -> $crate::json::Json {
                $crate::json::object([$((stringify!($field), $crate::json::Record::to_json(&self.$field)),)*])
            }
            fn from_json(json: &$crate::json::Json) -> Option<Self> {
                Some(Self { $($field: $crate::json::field(json, stringify!($field))?,)* })
            }
        }
    )*};
    ($(#[$meta:meta])* $public:vis enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident { $($field:ident: $type:ty),* },)*
    }) => {
        $(#[$meta])* $public enum $name { $($(#[$variant_meta])* $variant { $($field: $type),* },)* }
        impl $crate::json::Record for $name {
            fn to_json(&self) -> $crate::json::Json {
                match self {$(
                    Self::$variant { $($field),* } => $crate::json::object([
                        ("variant", stringify!($variant).to_string().into()),
                        $((stringify!($field), $crate::json::Record::to_json($field)),)*
                    ]),
                )*}
            }
            fn from_json(json: &$crate::json::Json) -> Option<Self> {
                Some(match $crate::json::field::<String>(json, "variant")?.as_str() {
                    $(stringify!($variant) => Self::$variant {
                        $($field: $crate::json::field(json, stringify!($field))?),*
                    },)*
                    _ => return None,
                })
            }
        }
    };
}

pub fn object<const N: usize>(fields: [(&str, Json); N]) -> Json {
    Json::Object(fields.into_iter().map(|(key, value)| (key.to_string(), value)).collect())
}

/// A key that is missing reads as null.
pub fn field<T: Record>(json: &Json, key: &str) -> Option<T> {
    let Json::Object(fields) = json else { return None };
    T::from_json(fields.get(key).unwrap_or(&Json::Null))
}

macro_rules! plain_records {
    ($($type:ty: $to_json:expr, $from_json:expr;)*) => {$(
        impl Record for $type {
            fn to_json(&self) -> Json {
                Json::from($to_json(self))
            }
            fn from_json(json: &Json) -> Option<Self> {
                json.get().and_then($from_json)
            }
        }
    )*};
}
plain_records! {
    bool: bool::clone, |&truth: &bool| Some(truth);
    String: String::clone, |text: &String| Some(text.clone());
    PathBuf: |path: &Self| path.display().to_string(), |text: &String| Some(text.into());
    f64: f64::clone, |&number: &f64| Some(number);
    Duration: Duration::as_secs_f64, |&seconds: &f64| Self::try_from_secs_f64(seconds).ok();
    // As text, since a double cannot hold every one.
    u64: u64::to_string, |text: &String| text.parse().ok();
    usize: usize::to_string, |text: &String| text.parse().ok();
}

impl<T: Record> Record for Option<T> {
    fn to_json(&self) -> Json {
        self.as_ref().map_or(Json::Null, T::to_json)
    }

    fn from_json(json: &Json) -> Option<Self> {
        if json.is_null() {
            return Some(None);
        }
        T::from_json(json).map(Some)
    }
}

/// Null reads as empty.
impl<T: Record> Record for Vec<T> {
    fn to_json(&self) -> Json {
        Json::Array(self.iter().map(T::to_json).collect())
    }

    fn from_json(json: &Json) -> Option<Self> {
        match json {
            Json::Array(items) => items.iter().map(T::from_json).collect(),
            _ => json.is_null().then(Vec::new),
        }
    }
}
