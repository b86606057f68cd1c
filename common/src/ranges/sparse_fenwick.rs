//! Changing weights of fixed points, by a Fenwick tree on each level of a wavelet matrix. Tested against
//! adding them up.

use super::partial_sums::PartialSums;
use super::wavelet::indices_in;
use super::WaveletMatrix;
use crate::numbers::Number;
use crate::AnyRange;

/// Sums over rectangles while the weights of n points change. The points must be known beforehand, and
/// may have any coordinates. Making one takes O(n log n) time and memory, and the rest O(log^2 n). Its limits
/// are those of [`RectangleSums`](super::RectangleSums).
#[doc(alias = "OfflineFenwick2D", alias = "RangeTree2D")]
#[derive(Clone)]
pub struct SparseFenwick2D<C, W> {
    /// The coordinates, with the points in order.
    xs: Vec<C>,
    ys: Vec<C>,
    matrix: WaveletMatrix<C>,
    /// The weights in their order below each level.
    weights: Vec<PartialSums<W>>,
}

impl<C: Ord + Clone, W: Number> SparseFenwick2D<C, W> {
    /// Indexes the points, each `(x, y, weight)`. They may repeat. Give a weight of 0 to one that comes later.
    pub fn new(points: &[(C, C, W)]) -> Self {
        let mut sorted = points.to_vec();
        sorted.sort_unstable_by(|one, other| (&one.0, &one.1).cmp(&(&other.0, &other.1)));
        let (xs, (ys, own)): (_, (Vec<_>, _)) =
            sorted.into_iter().map(|(x, y, weight)| (x, (y, weight))).unzip();
        let (matrix, weights) = WaveletMatrix::with_weights(&ys, own);
        Self { xs, ys, matrix, weights }
    }

    /// Adds to the weight at a point.
    ///
    /// # Panics
    /// If the point was not given to `new`.
    #[track_caller]
    pub fn add(&mut self, x: C, y: C, amount: W) {
        let column = indices_in(&self.xs, x.clone()..=x);
        let row =
            self.ys[column.clone()].binary_search(&y).expect("the point was not given to `new`");
        for (weights, place) in
            self.weights.iter_mut().zip(self.matrix.places_by_level(column.start + row))
        {
            weights.change(place, |sum| sum + amount.clone());
        }
    }

    /// The weight of the points whose coordinates lie in these ranges.
    pub fn sum(&self, xs: impl AnyRange<C>, ys: impl AnyRange<C>) -> W {
        let (positions, indices) = (indices_in(&self.xs, xs), indices_in(self.matrix.values(), ys));
        let below = |index| {
            let parts =
                self.matrix.below(positions.clone(), index).filter(|(_, part)| !part.is_empty());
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
    impl<C: Ord + Clone + Debug, W: Number + Debug> Debug for SparseFenwick2D<C, W> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let weights = self.weights.first().map_or(Vec::new(), PartialSums::items);
            let points = self.xs.iter().zip(&self.ys).zip(self.matrix.first_places());
            f.debug_list().entries(points.map(|((x, y), place)| (x, y, &weights[place]))).finish()
        }
    }
}
