//! The Li Chao tree. Tested against trying every line.

use crate::ranges::{for_each_covering, indices_in};
use crate::AnyRange;

/// The least value of some lines and segments, at any of n points that are given ahead. For the
/// greatest, negate the lines. Slopes, intercepts and points may be any `i64`, and only a least value
/// that is asked for has to fit one. Adding a segment takes O(log^2 n), and the rest O(log n).
///
/// ```
/// let mut lines = common::minima::LiChaoTree::new(0..=10);
/// lines.add_line(2, 0);
/// lines.add_segment(..5, -1, 6);
/// assert_eq!([1, 4, 5].map(|x| lines.minimum_at(x)), [Some(2), Some(2), Some(10)]);
/// ```
#[doc(alias = "CHT", alias = "ConvexHullTrick")]
#[derive(Clone)]
pub struct LiChaoTree {
    /// Distinct and sorted, then padded with the last to a power of two.
    points: Vec<i64>,
    distinct: usize,
    /// Laid out as in a segment tree. A point's least line is on the way from its leaf to the root.
    lines: Vec<Option<Line>>,
}

#[derive(Clone, Copy)]
struct Line {
    slope: i64,
    intercept: i64,
}

impl Line {
    #[inline]
    fn at(self, x: i64) -> i128 {
        self.slope as i128 * x as i128 + self.intercept as i128
    }
}

impl LiChaoTree {
    /// A tree with no lines yet, for the points at which it will be asked. O(n log n).
    pub fn new(points: impl IntoIterator<Item = i64>) -> Self {
        let mut points = Vec::from_iter(points);
        points.sort_unstable();
        points.dedup();
        let distinct = points.len();
        points.resize(distinct.next_power_of_two(), points.last().copied().unwrap_or(0));
        Self { lines: vec![None; 2 * points.len()], points, distinct }
    }

    /// Adds the line `slope * x + intercept`.
    pub fn add_line(&mut self, slope: i64, intercept: i64) {
        self.add_below(1, Line { slope, intercept });
    }

    /// Adds the part of the line `slope * x + intercept` whose x lies in a range: none if that runs backward.
    pub fn add_segment(&mut self, xs: impl AnyRange<i64>, slope: i64, intercept: i64) {
        let indices = indices_in(&self.points[..self.distinct], xs);
        for_each_covering(indices, self.points.len(), |node| {
            self.add_below(node, Line { slope, intercept })
        });
    }

    /// The least value at a point, if any line or segment is there.
    ///
    /// # Panics
    /// If the point was not given to `new`, or if the least value does not fit an `i64`.
    #[inline]
    #[track_caller]
    pub fn minimum_at(&self, x: i64) -> Option<i64> {
        let Ok(index) = self.points[..self.distinct].binary_search(&x) else {
            panic!("{x} is not among the points that the tree was made for");
        };
        let leaf = self.points.len() + index;
        let above = (0..=leaf.ilog2()).filter_map(|level| self.lines[leaf >> level]);
        let least = above.map(|line| line.at(x)).min()?;
        Some(least.try_into().expect("the least value overflows i64"))
    }

    /// Adds a line at all the points of a node.
    fn add_below(&mut self, mut node: usize, mut line: Line) {
        // Leaves are numbered from `points.len()`, and those below a node start at `node * width`.
        let width = self.points.len() >> node.ilog2();
        let mut points = &self.points[node * width - self.points.len()..][..width];
        while let Some(kept) = &mut self.lines[node] {
            // The node keeps the line that is lower in the middle.
            let (left, right) = points.split_at(points.len() / 2);
            if line.at(right[0]) < kept.at(right[0]) {
                std::mem::swap(kept, &mut line);
            }
            // The other can be lower only on the side toward which it gains, and then is at that end.
            let goes_left = line.slope > kept.slope;
            let end = if goes_left { points[0] } else { points[points.len() - 1] };
            if line.at(end) >= kept.at(end) {
                return;
            }
            (node, points) = if goes_left { (2 * node, left) } else { (2 * node + 1, right) };
        }
        self.lines[node] = Some(line);
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use std::fmt::{self, Debug};

    /// The least value at each point, even if it does not fit an `i64`: `{0: Some(1), 5: None}`.
    impl Debug for LiChaoTree {
        #[inline]
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let minima =
                self.points[..self.distinct].iter().zip(self.points.len()..).map(|(&x, leaf)| {
                    let above = (0..=leaf.ilog2()).filter_map(|level| self.lines[leaf >> level]);
                    (x, above.map(|line| line.at(x)).min())
                });
            f.debug_map().entries(minima).finish()
        }
    }
}
