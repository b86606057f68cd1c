//! Keeping the best so far.

/// Gives `chmin` and `chmax` to everything that can be compared, floats too. Nothing is better or
/// worse than NaN, so a NaN neither replaces a value nor is replaced. If the candidate reads the table that
/// it goes into, use the macros [`chmin!`](super::chmin) and [`chmax!`](super::chmax). `None` is less than
/// any `Some`, so it suits `chmax` as a start, but `chmin` never replaces it.
///
/// ```
/// # use common::prelude::*;
/// let mut best = vec![9, 4];
/// let cost = best[1] + 1;
/// assert!(best[0].chmin(cost) && !best[0].chmin(5));
/// assert_eq!(best, [5, 4]);
/// ```
#[doc(alias = "ChMin", alias = "ChMax")]
pub trait Improve: PartialOrd + Sized {
    /// Takes the candidate if it is less, and tells whether it did.
    #[inline]
    fn chmin(&mut self, candidate: Self) -> bool {
        let is_better = candidate < *self;
        if is_better {
            *self = candidate;
        }
        is_better
    }

    /// Takes the candidate if it is greater, and tells whether it did.
    #[inline]
    fn chmax(&mut self, candidate: Self) -> bool {
        let is_better = candidate > *self;
        if is_better {
            *self = candidate;
        }
        is_better
    }
}

impl<T: PartialOrd> Improve for T {}
