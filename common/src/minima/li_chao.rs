//! The Li Chao tree. Tested against trying every line.

use crate::ranges::{for_each_covering, indices_in};
use crate::AnyRange;

/// The least value of some lines and segments, at any of n points that are given ahead. For the
/// greatest, negate the lines. Every line's value must fit an `i64` wherever the line applies.
/// Adding a segment takes O(log^2 n), and the rest O(log n).
///
/// ```
/// let mut lines = common::minima::LiChaoTree::new(0..=10);
/// lines.add_line(2, 0);
/// lines.add_segment(..5, -1, 6);
/// assert_eq!([1, 4, 5].map(|x| lines.minimum_at(x)), [Some(2), Some(2), Some(10)]);
/// ```
#[derive(Clone, Debug)]
pub struct LiChaoTree {
    /// Distinct and sorted, then padded with the last to a power of two.
    points: Vec<i64>,
    distinct: usize,
    /// Laid out as in a segment tree. A point's least line is on the way from its leaf to the root.
    lines: Vec<Line>,
}

#[derive(Clone, Copy, Debug)]
struct Line {
    slope: i64,
    intercept: i64,
}

const NO_LINE: Line = Line { slope: 0, intercept: i64::MAX };

impl Line {
    #[inline]
    fn at(self, x: i64) -> i64 {
        self.slope * x + self.intercept
    }
}

impl LiChaoTree {
    /// With no lines yet, for the points at which it will be asked. O(n log n).
    pub fn new(points: impl IntoIterator<Item = i64>) -> Self {
        let mut points = Vec::from_iter(points);
        points.sort_unstable();
        points.dedup();
        let distinct = points.len();
        points.resize(distinct.next_power_of_two(), points.last().copied().unwrap_or(0));
        Self { lines: vec![NO_LINE; 2 * points.len()], points, distinct }
    }

    /// Adds the line `slope * x + intercept`.
    pub fn add_line(&mut self, slope: i64, intercept: i64) {
        self.add_below(1, Line { slope, intercept });
    }

    /// Adds the part of that line whose x lies in a range.
    pub fn add_segment(&mut self, xs: impl AnyRange<i64>, slope: i64, intercept: i64) {
        let indices = indices_in(&self.points[..self.distinct], xs);
        for_each_covering(indices, self.points.len(), |node| {
            self.add_below(node, Line { slope, intercept })
        });
    }

    /// The least value at a point, if any line or segment is there.
    ///
    /// # Panics
    /// If the point was not given to `new`.
    #[track_caller]
    pub fn minimum_at(&self, x: i64) -> Option<i64> {
        let Ok(index) = self.points[..self.distinct].binary_search(&x) else {
            panic!("{x} is not among the points that the tree was made for");
        };
        let leaf = self.points.len() + index;
        let least = (0..=leaf.ilog2()).map(|level| self.lines[leaf >> level].at(x)).min();
        least.filter(|&least| least < NO_LINE.intercept)
    }

    fn add_below(&mut self, mut node: usize, mut line: Line) {
        let mut width = self.points.len() >> node.ilog2();
        let mut first = node * width - self.points.len();
        let (mut left, mut right) = (self.points[first], self.points[first + width - 1]);
        loop {
            let kept = &mut self.lines[node];
            let wins_at = |x: i64| line.at(x) < kept.at(x);
            let (wins_first, wins_last) = (wins_at(left), wins_at(right));
            if wins_first == wins_last {
                *kept = if wins_first { line } else { *kept };
                return;
            }
            // The line that wins in the middle stays, and the other can win on one side only.
            width /= 2;
            let (before, middle) = (self.points[first + width - 1], self.points[first + width]);
            let wins_middle = wins_at(middle);
            let both = [*kept, line];
            (*kept, line) = (both[usize::from(wins_middle)], both[usize::from(!wins_middle)]);
            let side = usize::from(wins_first == wins_middle);
            (left, right) = [(left, before), (middle, right)][side];
            (node, first) = (2 * node + side, first + side * width);
        }
    }
}
