//! A convex function as two heaps of its corners. Tested against a table of its values.

use crate::AnyRange;
use std::collections::BinaryHeap;
use std::ops::Bound;

const OVERFLOW: &str = "a value of the function overflows";

/// A convex function f of a whole number x, made of straight pieces. It suits a DP whose state is a
/// position and whose costs are distances. Below, n is how many ramps were added, and a distance is two.
///
/// The arguments may be any `i64`, and only what is asked for has to fit one. To start from a single
/// point, add the distance from it more often than all later ramps together.
///
/// # Panics
/// If a value or a point that is asked for does not fit an `i64`, or the least value outgrows an `i128`.
///
/// ```
/// // The least total change that sorts the items. Here f(x) is the cost if the last one becomes x.
/// let mut cost = common::minima::SlopeTrick::new();
/// for item in [1, 5, 2, 4] {
///     cost.allow_move(0..);
///     cost.add_distance(item);
/// }
/// assert_eq!((cost.minimum(), cost.lowest_points(), cost.value_at(6)), (3, (Some(4), Some(4)), 5));
/// ```
#[derive(Clone, Default)]
pub struct SlopeTrick {
    least: i128,
    /// The corners on the left of the lowest points.
    left: Breakpoints,
    /// The corners on the right, negated, so that the two sides work alike.
    right: Breakpoints,
}

/// The points at which the slope changes by one. The greatest is the nearest to the lowest points.
#[derive(Clone, Default)]
struct Breakpoints {
    heap: BinaryHeap<i128>,
    /// How far all the points have moved: a point is its entry in `heap` plus this.
    offset: i128,
}

impl Breakpoints {
    #[inline]
    fn nearest(&self) -> Option<i128> {
        self.heap.peek().map(|corner| corner + self.offset)
    }

    #[inline]
    fn points(&self) -> impl Iterator<Item = i128> + '_ {
        self.heap.iter().map(|corner| corner + self.offset)
    }

    /// Adds `max(0, corner - x)`, as this side sees x, and gives how much the least value rises.
    #[inline]
    fn add_ramp(&mut self, corner: i128, opposite: &mut Self) -> i128 {
        // If the ramp reaches past the lowest points, the nearest corner there changes sides with it.
        let mut kept = corner;
        if let Some(mut nearest) = opposite.heap.peek_mut() {
            kept = corner.min(-(*nearest + opposite.offset));
            if kept < corner {
                *nearest = -corner - opposite.offset;
            }
        }
        self.heap.push(kept - self.offset);
        corner - kept
    }

    /// Shifts this side, or makes it flat if the move has no bound.
    #[inline]
    fn move_by(&mut self, distance: Option<i128>) {
        match distance {
            Some(distance) => self.offset += distance,
            None => self.heap.clear(),
        }
    }
}

impl SlopeTrick {
    /// The function that is 0 everywhere. O(1).
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a constant. O(1).
    #[inline]
    pub fn add_constant(&mut self, constant: i64) {
        self.raise(constant.into());
    }

    /// Adds the ramp `max(0, x - corner)`. O(log n) on average.
    #[doc(alias = "add_x_minus_a")]
    #[inline]
    pub fn add_rising(&mut self, corner: i64) {
        let rise = self.right.add_ramp(-i128::from(corner), &mut self.left);
        self.raise(rise);
    }

    /// Adds the ramp `max(0, corner - x)`. O(log n) on average.
    #[doc(alias = "add_a_minus_x")]
    #[inline]
    pub fn add_falling(&mut self, corner: i64) {
        let rise = self.left.add_ramp(corner.into(), &mut self.right);
        self.raise(rise);
    }

    /// Adds `|x - point|`. O(log n) on average.
    #[doc(alias = "add_abs")]
    #[inline]
    pub fn add_distance(&mut self, point: i64) {
        self.add_rising(point);
        self.add_falling(point);
    }

    /// Adds another function. O(log n) for each ramp of the one that has fewer.
    #[doc(alias = "merge")]
    #[inline]
    pub fn add_function(&mut self, mut other: Self) {
        let ramps = |function: &Self| function.left.heap.len() + function.right.heap.len();
        if ramps(self) < ramps(&other) {
            std::mem::swap(self, &mut other);
        }
        self.raise(other.least);
        for corner in other.left.points() {
            let rise = self.left.add_ramp(corner, &mut self.right);
            self.raise(rise);
        }
        for corner in other.right.points() {
            let rise = self.right.add_ramp(corner, &mut self.left);
            self.raise(rise);
        }
    }

    /// Lets x move freely by any step in a range: f(x) becomes the least `f(x - step)`. So `0..` takes
    /// the minima of prefixes, `..=0` those of suffixes, and `step..=step` shifts the function. O(1).
    ///
    /// # Panics
    /// If the range is empty.
    #[doc(alias = "shift", alias = "prefix_min", alias = "clear_right", alias = "clear_left")]
    #[track_caller]
    pub fn allow_move(&mut self, steps: impl AnyRange<i64>) {
        let included = |bound: Bound<&i64>, inward: i128| match bound {
            Bound::Included(&step) => Some(i128::from(step)),
            Bound::Excluded(&step) => Some(i128::from(step) + inward),
            Bound::Unbounded => None,
        };
        let (first, last) = (included(steps.start_bound(), 1), included(steps.end_bound(), -1));
        assert!(last.is_none() || first <= last, "the range of steps is empty");
        self.left.move_by(first);
        self.right.move_by(last.map(|last| -last));
    }

    /// The least value. O(1).
    #[inline]
    #[track_caller]
    pub fn minimum(&self) -> i64 {
        self.least.try_into().expect(OVERFLOW)
    }

    /// The first and the last x that have the least value; `None` where they go on for ever. O(1).
    #[doc(alias = "argmin")]
    #[inline]
    pub fn lowest_points(&self) -> (Option<i64>, Option<i64>) {
        let fitted = |x: i128| i64::try_from(x).expect("a lowest point overflows i64");
        (self.left.nearest().map(fitted), self.right.nearest().map(|corner| fitted(-corner)))
    }

    /// The value at a point. O(n).
    #[inline]
    #[track_caller]
    pub fn value_at(&self, x: i64) -> i64 {
        let on_left = self.left.points().map(|corner| corner - i128::from(x));
        let on_right = self.right.points().map(|corner| corner + i128::from(x));
        let ramps = on_left.chain(on_right).map(|height| height.max(0));
        ramps.fold(self.least, i128::saturating_add).try_into().expect(OVERFLOW)
    }

    #[inline]
    fn raise(&mut self, rise: i128) {
        self.least = self.least.checked_add(rise).expect(OVERFLOW);
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use std::fmt::{self, Debug};

    /// The least value, and the corners of the ramps on its two sides:
    /// `SlopeTrick { minimum: 3, falling: [1, 1], rising: [4] }`.
    impl Debug for SlopeTrick {
        #[inline]
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let mut falling = Vec::from_iter(self.left.points());
            let mut rising = Vec::from_iter(self.right.points().map(|corner| -corner));
            falling.sort_unstable();
            rising.sort_unstable();
            f.debug_struct("SlopeTrick")
                .field("minimum", &self.least)
                .field("falling", &falling)
                .field("rising", &rising)
                .finish()
        }
    }
}
