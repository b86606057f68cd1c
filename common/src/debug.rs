//! Printing values while debugging.

/// Prints where it stands, and each expression with its value, on standard error. The values are
/// only borrowed. A submission prints nothing, but evaluates them too, so `debug!(stack.pop())` pops.
///
/// ```
/// let (n, items) = (2, vec![5, 6]);
/// common::debug!(n, items[1]); // src/lib.rs:2: n = 2, items[1] = 6
/// ```
#[cfg(debug_assertions)]
#[macro_export]
macro_rules! debug {
    ($($value:expr),* $(,)?) => {{
        let values: &[::std::string::String] = &[$(::std::format!("{} = {:?}", ::std::stringify!($value), &$value)),*];
        ::std::eprintln!("{}:{}: {}", ::std::file!(), ::std::line!(), values.join(", "));
    }};
}

/// Evaluates each expression, and prints nothing: only builds with debug assertions print.
#[cfg(not(debug_assertions))]
#[macro_export]
macro_rules! debug {
    ($($value:expr),* $(,)?) => {{
        $(let _ = &$value;)*
    }};
}
