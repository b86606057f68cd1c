//! The everyday macros. An exported macro lands at the crate's root, where its usual name would clash
//! with a solution's own beside `use common::*`. So each gets that name in `steps`.

/// Nested vectors with these lengths, the outermost first, full of one value. It is `vec!` with more
/// dimensions.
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
        ::std::vec![$crate::__table![$value; $($inner),+]; $length]
    };
}

/// `place.chmin(candidate)`, for a candidate that reads the same table. Rust refuses
/// `best[i].chmin(best[j] + 1)`, as it borrows `best` first.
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
    ($place:expr, $candidate:expr $(,)?) => {{
        let candidate = $candidate;
        $crate::steps::Improve::chmin(&mut $place, candidate)
    }};
}

/// The same for the greater.
#[doc(hidden)]
#[macro_export]
macro_rules! __chmax {
    ($place:expr, $candidate:expr $(,)?) => {{
        let candidate = $candidate;
        $crate::steps::Improve::chmax(&mut $place, candidate)
    }};
}
