//! The lower envelope of lines, in an ordered set. Tested against trying every line.

use std::borrow::Borrow;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// Just past the greatest x.
const END_OF_AXIS: i128 = i64::MAX as i128 + 1;

/// The least value of some lines, which may come in any order, at any x. For the greatest, negate the
/// lines. Slopes, intercepts and points may be any `i64`, and only a least value that is asked for has
/// to fit one. It keeps only the lines that are lowest somewhere. For segments, use a
/// [`LiChaoTree`](super::LiChaoTree).
///
/// ```
/// let mut lines = common::minima::LowerEnvelope::new();
/// assert_eq!(lines.minimum_at(0), None);
/// lines.add_line(2, 0);
/// lines.add_line(-1, 6);
/// assert_eq!([1, 4].map(|x| lines.minimum_at(x)), [Some(2), Some(2)]);
/// ```
#[doc(alias = "LineContainer", alias = "DynamicCHT")]
#[derive(Clone, Default)]
pub struct LowerEnvelope {
    /// From left to right the slopes fall and the starts rise, so the set can be searched by either.
    pieces: BTreeSet<EnvelopePiece>,
}

/// A line that is lowest at each whole x from its start until the next one's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct EnvelopePiece {
    slope: Reverse<i64>,
    start: i64,
    intercept: i64,
}

impl Borrow<Reverse<i64>> for EnvelopePiece {
    #[inline]
    fn borrow(&self) -> &Reverse<i64> {
        &self.slope
    }
}

impl Borrow<i64> for EnvelopePiece {
    #[inline]
    fn borrow(&self) -> &i64 {
        &self.start
    }
}

impl EnvelopePiece {
    /// The least x from which this line is no higher than another, which must have a greater slope
    /// or be parallel and lower.
    #[inline]
    fn overtakes(self, other: Self) -> i128 {
        let lead = i128::from(other.intercept) - i128::from(self.intercept);
        let gain = i128::from(other.slope.0) - i128::from(self.slope.0);
        if gain == 0 {
            return END_OF_AXIS;
        }
        -lead.div_euclid(gain)
    }
}

impl LowerEnvelope {
    /// An envelope with no lines. O(1).
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the line `slope * x + intercept`. O(log n) on average.
    #[inline]
    pub fn add_line(&mut self, slope: i64, intercept: i64) {
        let slope = Reverse(slope);
        let line = EnvelopePiece { slope, start: i64::MIN, intercept };
        let next = self.pieces.range(slope..).next();
        if next.is_some_and(|next| next.slope == slope && next.intercept <= intercept) {
            return;
        }
        // The new piece is `start..end`. It grows from nothing, at the place where its slope belongs.
        let mut end = next.map_or(END_OF_AXIS, |next| next.start.into());
        let mut start = if self.pieces.is_empty() { i64::MIN.into() } else { end };

        // It takes from the pieces on its right until one of them overtakes it.
        loop {
            let mut on_right = self.pieces.range(slope..);
            let Some(&next) = on_right.next() else { break };
            let crossing = next.overtakes(line);
            if crossing <= end {
                break;
            }
            let next_end = on_right.next().map_or(END_OF_AXIS, |after| after.start.into());
            end = crossing.min(next_end);
            self.pieces.remove(&next.slope);
            if crossing < next_end {
                self.pieces.insert(EnvelopePiece { start: crossing as i64, ..next });
                break;
            }
        }

        // It takes from those on its left, back to where it overtakes one.
        while let Some(&previous) = self.pieces.range(..slope).next_back() {
            let crossing = line.overtakes(previous);
            if crossing > previous.start.into() {
                start = start.min(crossing);
                break;
            }
            start = previous.start.into();
            self.pieces.remove(&previous.slope);
        }

        if start < end {
            self.pieces.insert(EnvelopePiece { start: start as i64, ..line });
        }
    }

    /// The least value at a point, if there is any line. O(log n).
    ///
    /// # Panics
    /// If the least value does not fit an `i64`.
    #[inline]
    #[track_caller]
    pub fn minimum_at(&self, x: i64) -> Option<i64> {
        let piece = self.pieces.range(..=x).next_back()?;
        let least = i128::from(piece.slope.0) * i128::from(x) + i128::from(piece.intercept);
        Some(least.try_into().expect("the least value overflows i64"))
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::views::view;
    use std::fmt::{self, Debug};

    /// The lines that are lowest somewhere, from left to right: `[2x+1, -1x+4]`.
    impl Debug for LowerEnvelope {
        #[inline]
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let lines = self
                .pieces
                .iter()
                .map(|piece| view(move |f| write!(f, "{}x{:+}", piece.slope.0, piece.intercept)));
            f.debug_list().entries(lines).finish()
        }
    }
}
