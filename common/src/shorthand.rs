//! The everyday macros. They stand outside the topics, so that `common::table!` needs no import.

/// Nested vectors with these lengths, the outermost first, full of one value. It is `vec!` with more
/// dimensions.
///
/// ```
/// let ways = common::table![0_u64; 2, 3, 4];
/// assert_eq!((ways.len(), ways[1].len(), ways[1][2].len()), (2, 3, 4));
/// ```
#[doc(alias = "ndvec", alias = "mvec")]
#[macro_export]
macro_rules! table {
    ($value:expr; $length:expr $(,)?) => {
        ::std::vec![$value; $length]
    };
    ($value:expr; $length:expr, $($inner:expr),+ $(,)?) => {
        ::std::vec![$crate::table![$value; $($inner),+]; $length]
    };
}

/// `place.chmin(candidate)`, for a candidate that reads the same table. Rust refuses
/// `best[i].chmin(best[j] + 1)`, as it borrows `best` first.
///
/// ```
/// let mut best = vec![9, 4];
/// assert!(common::chmin!(best[0], best[1] + 1) && !common::chmax!(best[0], best[1]));
/// assert_eq!(best, [5, 4]);
/// ```
#[macro_export]
macro_rules! chmin {
    ($place:expr, $candidate:expr $(,)?) => {{
        let (candidate, best) = ($candidate, &mut $place);
        let is_better = *best > candidate;
        if is_better {
            *best = candidate;
        }
        is_better
    }};
}

/// The same for the greater.
#[macro_export]
macro_rules! chmax {
    ($place:expr, $candidate:expr $(,)?) => {{
        let (candidate, best) = ($candidate, &mut $place);
        let is_better = *best < candidate;
        if is_better {
            *best = candidate;
        }
        is_better
    }};
}
