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
/// `best[i].chmin(best[j] + 1)`, as it borrows `best` first. The place's indices and keys are
/// evaluated first, then the candidate, and only then is the table borrowed.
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

/// Moves a place into the brackets piece by piece, evaluating each index and argument that it meets. At
/// the comma, it evaluates the candidate and calls the method.
#[doc(hidden)]
#[macro_export]
macro_rules! __improve {
    ($method:ident [$($place:tt)*] , $candidate:expr $(,)?) => {{
        let candidate = $candidate;
        $crate::steps::Improve::$method(&mut $($place)*, candidate)
    }};
    ($method:ident [$($place:tt)*] [$index:expr] $($rest:tt)*) => {{
        let subscript = $index;
        $crate::__improve!($method [$($place)* [subscript]] $($rest)*)
    }};
    ($method:ident [$($place:tt)*] $call:ident $(::<$($T:ty),+>)? ($($list:tt)*) $($rest:tt)*) => {
        $crate::__arguments!([] ($($list)*) $method [$($place)* $call $(::<$($T),+>)?] $($rest)*)
    };
    // Parentheses at the start are opened. At their end, `@` marks what stood before them.
    ($method:ident [] ($($inner:tt)*) $($rest:tt)*) => {
        $crate::__improve!($method [] $($inner)* @[] $($rest)*)
    };
    ($method:ident [*] ($($inner:tt)*) $($rest:tt)*) => {
        $crate::__improve!($method [] $($inner)* @[*] $($rest)*)
    };
    ($method:ident [$($place:tt)*] @[$($before:tt)?] $($rest:tt)*) => {
        $crate::__improve!($method [$($before)? ($($place)*)] $($rest)*)
    };
    ($method:ident [$($place:tt)*] $token:tt $($rest:tt)*) => {
        $crate::__improve!($method [$($place)* $token] $($rest)*)
    };
}

/// Moves the arguments of a call into the brackets, evaluating each, and then goes back to the place.
/// Variables, borrows of them and closures are not evaluated: they have no effects, and to hold them
/// would keep the candidate from using the same variables.
#[doc(hidden)]
#[macro_export]
macro_rules! __arguments {
    ([$(, $($done:tt)*)?] () $method:ident [$($place:tt)*] $($rest:tt)*) => {
        $crate::__improve!($method [$($place)* ($($($done)*)?)] $($rest)*)
    };
    // A tuple is a list of its own, while the outer list waits behind it.
    ([$($done:tt)*] (($($parts:tt)*) $(, $($more:tt)*)?) $($rest:tt)*) => {
        $crate::__arguments!([] ($($parts)*) [$($done)*] ($($($more)*)?) $($rest)*)
    };
    ([$(, $($parts:tt)*)?] () [$($done:tt)*] $($rest:tt)*) => {
        $crate::__arguments!([$($done)*, ($($($parts)*)?)] $($rest)*)
    };
    ([$($done:tt)*] ($name:ident $(.$field:tt)* $(, $($more:tt)*)?) $($rest:tt)*) => {
        $crate::__arguments!([$($done)*, $name $(.$field)*] ($($($more)*)?) $($rest)*)
    };
    ([$($done:tt)*] (&mut $table:expr $(, $($more:tt)*)?) $($rest:tt)*) => {
        $crate::__arguments!([$($done)*, &mut $table] ($($($more)*)?) $($rest)*)
    };
    ([$($done:tt)*] (&$name:ident $(.$field:tt)* $([$index:tt])*) $($rest:tt)*) => {
        $crate::__arguments!([$($done)*, &$name $(.$field)* $([$index])*] () $($rest)*)
    };
    ([$($done:tt)*] (| $($closure:tt)*) $($rest:tt)*) => {
        $crate::__arguments!([$($done)*, | $($closure)*] () $($rest)*)
    };
    ([$($done:tt)*] (|| $($closure:tt)*) $($rest:tt)*) => {
        $crate::__arguments!([$($done)*, || $($closure)*] () $($rest)*)
    };
    ([$($done:tt)*] (move $($closure:tt)*) $($rest:tt)*) => {
        $crate::__arguments!([$($done)*, move $($closure)*] () $($rest)*)
    };
    ([$($done:tt)*] ($argument:expr $(, $($more:tt)*)?) $($rest:tt)*) => {{
        let value = $argument;
        $crate::__arguments!([$($done)*, value] ($($($more)*)?) $($rest)*)
    }};
}
