//! The weight of the points in a rectangle, by a wavelet matrix. Tested against adding them up.

use super::wavelet::indices_in;
use super::{PrefixSums, WaveletMatrix};
use crate::numbers::Number;
use crate::AnyRange;

/// Sums over rectangles of n weighted points that do not change. Making one takes O(n log n) time
/// and memory, and a sum O(log n). A range that runs backward has no points.
///
/// A build without overflow checks gives every integer sum that fits `W`. With checks, it may panic
/// unless the sum of the weights' absolute values fits. With floats, a sum's error follows that total
/// too, and not the weights in the rectangle.
///
/// # Panics
/// On 2^32 points or more.
#[derive(Clone)]
pub struct RectangleSums<C, W> {
    xs: Vec<C>,
    ys: WaveletMatrix<C>,
    /// The weights in their order below each level.
    weights: Vec<PrefixSums<W>>,
}

impl<C: Ord + Clone, W: Number> RectangleSums<C, W> {
    /// Indexes the points, each `(x, y, weight)`.
    pub fn new(points: &[(C, C, W)]) -> Self {
        let mut sorted = points.to_vec();
        sorted.sort_unstable_by(|one, other| one.0.cmp(&other.0));
        let (xs, (ys, own)): (_, (Vec<_>, _)) =
            sorted.into_iter().map(|(x, y, it)| (x, (y, it))).unzip();
        let (ys, weights) = WaveletMatrix::with_weights(&ys, own);
        Self { xs, ys, weights }
    }

    /// The weight of the points whose coordinates lie in these ranges.
    pub fn sum(&self, xs: impl AnyRange<C>, ys: impl AnyRange<C>) -> W {
        let (positions, indices) = (indices_in(&self.xs, xs), indices_in(self.ys.values(), ys));
        let below = |index| {
            let parts = self.ys.below(positions.clone(), index);
            parts.fold(W::from_small(0), |sum, (depth, part)| sum + self.weights[depth].sum(part))
        };
        below(indices.end) - below(indices.start)
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use std::fmt::{self, Debug};

    /// The points in order, each with its weight: `[(0, 2, 5), (1, 1, 7)]`.
    impl<C: Ord + Clone + Debug, W: Number + Debug> Debug for RectangleSums<C, W> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let weights = self.ys.first_places().map(|place| self.weights[0].sum(place..=place));
            let points = self.xs.iter().zip(self.ys.items()).zip(weights);
            let mut points = Vec::from_iter(points.map(|((x, y), weight)| (x, y, weight)));
            points.sort_by_key(|&(x, y, _)| (x, y));
            points.fmt(f)
        }
    }
}
