//! The everyday macros. An exported macro lands at the crate's root, where its usual name would clash
//! with a solution's own beside `use common::*`. So each gets that name in `steps`.

/// Nested vectors with these lengths, the outermost first, full of one value. It is `vec!` with more
/// dimensions. The arguments are evaluated once each, from left to right.
///
/// ```
/// # use common::prelude::*;
/// let ways = table![0_u64; 2, 3, 4];
/// assert_eq!((ways.len(), ways[1].len(), ways[1][2].len()), (2, 3, 4));
/// ```
#[doc(alias = "ndvec", alias = "mvec")]
#[doc(hidden)]
#[macro_export]
macro_rules! __table {
    ($value:expr; $length:expr $(,)?) => {
        ::std::vec![$value; $length]
    };
    ($value:expr; $length:expr, $($inner:expr),+ $(,)?) => {
        match ($value, $length) {
            (value, length) => ::std::vec![$crate::__table![value; $($inner),+]; length],
        }
    };
}

/// `place.chmin(candidate)`, for a candidate that reads the same table. Rust refuses
/// `best[i].chmin(best[j] + 1)`, as it borrows `best` first. The place's indices, and a key such as
/// `input.read()`, are evaluated first, then the candidate, and then the rest of the place.
///
/// ```
/// # use common::prelude::*;
/// let mut best = vec![9, 4];
/// assert!(chmin!(best[0], best[1] + 1) && !chmax!(best[0], best[1]));
/// assert_eq!(best, [5, 4]);
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __chmin {
    ($($arguments:tt)*) => {
        $crate::__improve!(chmin [] $($arguments)*)
    };
}

/// `place.chmax(candidate)`, for a candidate that reads the same table. See [`chmin!`](super::chmin).
#[doc(hidden)]
#[macro_export]
macro_rules! __chmax {
    ($($arguments:tt)*) => {
        $crate::__improve!(chmax [] $($arguments)*)
    };
}

/// Moves a place into the brackets piece by piece, evaluating each index or key that it meets. At
/// anything else, such as the comma, it evaluates the candidate and calls the method.
#[doc(hidden)]
#[macro_export]
macro_rules! __improve {
    ($method:ident [$($place:tt)*] [$index:expr] $($rest:tt)*) => {{
        let subscript = $index;
        $crate::__improve!($method [$($place)* [subscript]] $($rest)*)
    }};
    // An argument such as `input.read()` is evaluated now. Any other may be a value that the candidate borrows.
    ($method:ident [$($place:tt)*] .$find:ident($from:ident $(.$call:ident $(::<$T:ty>)? ())+) $($rest:tt)*) => {{
        let key = $from $(.$call $(::<$T>)? ())+;
        $crate::__improve!($method [$($place)* .$find(key)] $($rest)*)
    }};
    ($method:ident [$($place:tt)*] .$find:ident(&$from:ident $(.$call:ident $(::<$T:ty>)? ())+) $($rest:tt)*) => {{
        let key = $from $(.$call $(::<$T>)? ())+;
        $crate::__improve!($method [$($place)* .$find(&key)] $($rest)*)
    }};
    ($method:ident [$($place:tt)*] .$field:tt $($rest:tt)*) => {
        $crate::__improve!($method [$($place)* .$field] $($rest)*)
    };
    ($method:ident [$($place:tt)*] $name:ident $($rest:tt)*) => {
        $crate::__improve!($method [$($place)* $name] $($rest)*)
    };
    ($method:ident [] * $($rest:tt)*) => {
        $crate::__improve!($method [*] $($rest)*)
    };
    ($method:ident [$($place:tt)*] $($rest:tt)*) => {
        $crate::__improve!($method: $($place)* $($rest)*)
    };
    ($method:ident: $place:expr, $candidate:expr $(,)?) => {{
        let candidate = $candidate;
        $crate::steps::Improve::$method(&mut $place, candidate)
    }};
}
