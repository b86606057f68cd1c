//! What the views share. A view is the `Debug` of a structure, and prints what that stands for.

use std::fmt::{self, Debug};

/// Stands for a number that does not fit its type.
pub const OVERFLOW_MARK: &str = "overflow";

struct View<F>(F);

impl<F: Fn(&mut fmt::Formatter) -> fmt::Result> Debug for View<F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0(f)
    }
}

/// A value that a closure prints.
pub fn view(print: impl Fn(&mut fmt::Formatter) -> fmt::Result) -> impl Debug {
    View(print)
}

/// Bytes as a quoted string, with escapes for those that are not printable ASCII.
pub fn quoted(bytes: impl AsRef<[u8]>) -> impl Debug {
    view(move |f| write!(f, "\"{}\"", bytes.as_ref().escape_ascii()))
}

/// What stands between the ends of an edge.
#[inline]
pub fn arrow(is_directed: bool) -> &'static str {
    if is_directed {
        "->"
    } else {
        "-"
    }
}

/// Whether two values print the same, which needs no `PartialEq`.
pub fn look_alike<T: Debug>(one: &T, other: &T) -> bool {
    format!("{one:?}") == format!("{other:?}")
}
