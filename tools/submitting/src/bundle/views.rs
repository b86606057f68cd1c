//! Whether a submission needs the `Debug` of the library's structures, which is the feature `views`.
//! `debug!` does not, as it formats nothing in a submission.

use super::crates::{Crate, LIBRARY, RUNTIME};
use proc_macro2::{TokenStream, TokenTree};

pub const FEATURE: &str = "views";

/// Whether the library is read with its views.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Views {
    /// If the user's own code may format with `Debug`.
    #[default]
    IfNeeded,
    Kept,
    LeftOut,
}

impl Views {
    /// Settles on keeping them, if that is open and one of these crates may need them.
    pub fn after_reading<'a>(self, crates: impl IntoIterator<Item = &'a Crate>) -> Self {
        if self == Self::IfNeeded && crates.into_iter().any(may_need_views) {
            return Self::Kept;
        }
        self
    }
}

/// What is said of a file that would fit without them.
pub const ADVICE: &str = "It would fit if your code did not need `Debug` for one of the library's \
    structures, as a `#[derive(Debug)]` or a `{:?}` does; `debug!` costs nothing";

/// The words with which code may need `Debug` though it has no `{:?}`.
const FORMATTING_WORDS: [&str; 12] = [
    "Debug",
    "dbg",
    "assert_eq",
    "assert_ne",
    "debug_assert_eq",
    "debug_assert_ne",
    "unwrap_err",
    "expect_err",
    // These hand a value back as their error, which `unwrap` formats.
    "OnceCell",
    "OnceLock",
    "try_into",
    "try_unwrap",
];

fn may_need_views(source: &Crate) -> bool {
    let is_own = source.is_the_users() && ![LIBRARY, RUNTIME].contains(&&*source.package.name);
    is_own && source.text.parse().map_or(true, may_format)
}

fn may_format(code: TokenStream) -> bool {
    code.into_iter().any(|token| match token {
        TokenTree::Group(group) => may_format(group.stream()),
        TokenTree::Ident(word) => FORMATTING_WORDS.iter().any(|known| word == known),
        TokenTree::Literal(literal) => {
            let text = literal.to_string();
            text.split('?').skip(1).any(|rest| rest.trim_start().starts_with('}'))
        }
        TokenTree::Punct(_) => false,
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_code_that_may_format_needs_the_views() {
        let may_format = |code: &str| super::may_format(code.parse().unwrap());
        for code in [
            "#[derive(Clone, Debug)] struct S;",
            r#"fn f() { eprintln!("{tree:#?}") }"#,
            r#"eprintln!("{:? }", tree)"#,
            r#"debug!(format!("{tree:?}"))"#,
            "debug_assert_ne!(one, other)",
            "result.unwrap_err()",
            "static SIEVE: OnceLock<Sieve> = OnceLock::new();",
        ] {
            assert!(may_format(code), "{code}");
        }
        for code in ["debug!(tree)", "// Debug {:?}", "{ next()?}", r#"println!("? {}", a)"#] {
            assert!(!may_format(code), "{code}");
        }
    }
}
